; RUN: dxil-opt %s --split-input-file --verify-diagnostics --dxil-lower-resources --dxil-expand-intrinsics

%Handle = type target("dx.RawBuffer", i32, 1, 0)
@a = private constant [2 x i8] c"A\00"
@b = private constant [2 x i8] c"B\00"

define void @overlap() {
  ; expected-note @+1 {{the other resource is bound here}}
  %a = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 3, i32 0, ptr @a)
  ; expected-error @+1 {{resource 'B' at u4 onward of space 0 overlaps resource 'A' at u2 to u4 of space 0}}
  %b = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 4, i32 -1, i32 0, ptr @b)
  call i32 @llvm.dx.resource.updatecounter(%Handle %a, i8 1)
  call i32 @llvm.dx.resource.updatecounter(%Handle %b, i8 1)
  ret void
}

; // -----

%Handle = type target("dx.RawBuffer", i32, 1, 0)

define void @overlap_in_another_space() {
  %a = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  ; expected-note @+1 {{the other resource is bound here}}
  %b = call %Handle @llvm.dx.resource.handlefrombinding(i32 1, i32 0, i32 1, i32 0, ptr null)
  ; expected-error @+1 {{at u0 to u3 of space 1 overlaps resource '' at u0 of space 1}}
  %c = call %Handle @llvm.dx.resource.handlefrombinding(i32 1, i32 0, i32 4, i32 0, ptr null)
  call i32 @llvm.dx.resource.updatecounter(%Handle %a, i8 1)
  call i32 @llvm.dx.resource.updatecounter(%Handle %b, i8 1)
  call i32 @llvm.dx.resource.updatecounter(%Handle %c, i8 1)
  ret void
}

; // -----

%Handle = type target("dx.RawBuffer", i32, 1, 0)
@a = private constant [2 x i8] c"A\00"
@b = private constant [2 x i8] c"B\00"

define void @no_room() {
  %a = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 -1, i32 0, ptr @a)
  ; expected-error @+1 {{resource 'B' finds no free registers in space 0}}
  %b = call %Handle @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr @b)
  call i32 @llvm.dx.resource.updatecounter(%Handle %a, i8 1)
  call i32 @llvm.dx.resource.updatecounter(%Handle %b, i8 1)
  ret void
}

; // -----

%Handle = type target("dx.RawBuffer", i32, 1, 0)
@a = private constant [2 x i8] c"A\00"

define void @past_the_last_register() {
  ; expected-error @+1 {{resource 'A' has no valid range of registers}}
  %a = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 -2, i32 4, i32 0, ptr @a)
  call i32 @llvm.dx.resource.updatecounter(%Handle %a, i8 1)
  ret void
}

; // -----

%Handle = type target("dx.RawBuffer", i32, 1, 0)
@a = private constant [2 x i8] c"A\00"

define void @register_at_run_time(i32 %n) {
  ; expected-error @+1 {{the space, the register and the size of a binding must be constants}}
  %a = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 %n, i32 1, i32 0, ptr @a)
  call i32 @llvm.dx.resource.updatecounter(%Handle %a, i8 1)
  ret void
}

; // -----

%Handle = type target("dx.RawBuffer", i32, 1, 0)

define void @no_binding() {
  ; expected-error @+1 {{a handle must come from a binding}}
  call i32 @llvm.dx.resource.updatecounter(%Handle poison, i8 1)
  ret void
}

; // -----

%Handle = type target("dx.RawBuffer", i32, 1, 0)
@a = private constant [2 x i8] c"A\00"

define void @counts_both_ways() {
  %a = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @a)
  ; expected-note @+1 {{the other use is here}}
  call i32 @llvm.dx.resource.updatecounter(%Handle %a, i8 -1)
  ; expected-error @+1 {{resource 'A' has its counter both incremented and decremented}}
  call i32 @llvm.dx.resource.updatecounter(%Handle %a, i8 1)
  ret void
}

; // -----

%Handle = type target("dx.RawBuffer", i32, 1, 0)
@a = private constant [2 x i8] c"A\00"

define void @counts_by_two() {
  %a = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @a)
  ; expected-error @+1 {{a counter can only change by the constant 1 or -1}}
  call i32 @llvm.dx.resource.updatecounter(%Handle %a, i8 2)
  ret void
}

; // -----

%Handle = type target("dx.RawBuffer", i32, 0, 0)
@a = private constant [2 x i8] c"A\00"

define void @read_only() {
  %a = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @a)
  %p = call ptr @llvm.dx.resource.getpointer(%Handle %a, i32 0)
  ; expected-error @+1 {{cannot write to a read-only resource}}
  store i32 1, ptr %p
  ret void
}

; // -----

%Handle = type target("dx.RawBuffer", i32, 1, 0)
@a = private constant [2 x i8] c"A\00"
declare void @elsewhere(ptr)

define void @pointer_escapes() {
  %a = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @a)
  ; expected-note @+1 {{the pointer starts here}}
  %p = call ptr @llvm.dx.resource.getpointer(%Handle %a, i32 0)
  ; expected-error @+1 {{a pointer into a resource can only be loaded from and stored through}}
  call void @elsewhere(ptr %p)
  ret void
}

; // -----

%Handle = type target("dx.RawBuffer", i32, 1, 0)
@a = private constant [2 x i8] c"A\00"

define void @pointer_in_a_buffer() {
  %a = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @a)
  %p = call ptr @llvm.dx.resource.getpointer(%Handle %a, i32 0)
  ; expected-error @+1 {{a resource cannot hold a value of type '!llvm.ptr'}}
  store ptr null, ptr %p
  ret void
}

; // -----

%Handle = type target("dx.RawBuffer", i32, 1, 0)
@a = private constant [2 x i8] c"A\00"

define void @atomic_too_wide() {
  %a = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @a)
  %p = call ptr @llvm.dx.resource.getpointer(%Handle %a, i32 0)
  ; expected-error @+1 {{DXIL has no atomic operation on a resource for 'i128'}}
  store atomic i128 1, ptr %p monotonic, align 16
  ret void
}

; // -----

%Handle = type target("dx.RawBuffer", i32, 1, 0)
@a = private constant [2 x i8] c"A\00"

define void @narrow_atomic() {
  %a = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @a)
  %p = call ptr @llvm.dx.resource.getpointer(%Handle %a, i32 0)
  ; expected-error @+1 {{DXIL has no atomic operation on a resource for 'i256'}}
  store atomic i256 1, ptr %p monotonic, align 32
  ret void
}

; // -----

%Handle = type target("dx.TypedBuffer", <2 x i32>, 1, 0, 0)
@a = private constant [2 x i8] c"A\00"

define void @atomic_on_a_channel() {
  %a = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @a)
  %p = call ptr @llvm.dx.resource.getpointer(%Handle %a, i32 0)
  ; expected-error @+1 {{an atomic operation needs a whole element}}
  atomicrmw add ptr %p, i32 1 monotonic
  ret void
}

; // -----

%Handle = type target("dx.TypedBuffer", <3 x double>, 1, 0, 0)
@a = private constant [2 x i8] c"A\00"

define void @element_too_large() {
  ; expected-error @+1 {{resource 'A' cannot have elements of type 'vector<3xf64>'}}
  %a = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @a)
  %p = call ptr @llvm.dx.resource.getpointer(%Handle %a, i32 0)
  store double 1.0, ptr %p
  ret void
}

; // -----

define void @semantics_are_lost() {
  ; expected-error @+1 {{clang 22 and 23 do not record the semantics of a shader's inputs and outputs; export the function, and give them with --entry, --inputs and --outputs (see docs/graphics.md)}}
  call void @llvm.dx.store.output(i32 4, i32 0, i32 0, i8 0, i32 poison, float 1.0)
  ret void
}

; // -----

declare void @use(double)

define void @no_overload(double %x) {
  ; expected-error @+1 {{DXIL has no form of 'llvm.dx.ddx.fine' for 'f64'}}
  %slope = call double @llvm.dx.ddx.fine(double %x)
  call void @use(double %slope)
  ret void
}

; // -----

%Odd = type target("dx.RawBuffer", [3 x i16], 1, 0)

define i1 @status_between_words(i32 %i) {
  %h = call %Odd @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  ; expected-error @+1 {{cannot reach part of a word in a structured buffer whose stride is no multiple of 4}}
  %loaded = call {i16, i1} @llvm.dx.resource.load.rawbuffer(%Odd %h, i32 %i, i32 0)
  %mapped = extractvalue {i16, i1} %loaded, 1
  ret i1 %mapped
}
