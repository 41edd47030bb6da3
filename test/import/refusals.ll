; What no shader can do is an error at its place.
; RUN: dxil-opt %s --legalize --profile=lib_6_3 --split-input-file --verify-diagnostics

define i32 @even(i32 %n) {
  %r = call i32 @odd(i32 %n)
  ret i32 %r
}
define internal i32 @odd(i32 %n) {
  ; expected-error @below {{DXIL has no recursion, but 'even' is called while it runs}}
  %r = call i32 @even(i32 %n)
  ret i32 %r
}

; // -----

define internal void @apply(ptr %f) {
  ; expected-error @below {{instructions copied by inlining is over the limit}}
  call void %f(ptr %f)
  ret void
}
define void @recursion_through_a_pointer() {
  call void @apply(ptr @apply)
  ret void
}

; // -----

define void @indirect(ptr %f) {
  ; expected-error @below {{DXIL has no indirect calls}}
  call void %f()
  ret void
}

; // -----

declare void @_Z5panicv() noreturn
define void @undefined_function() {
  ; expected-error @below {{call of the undefined function 'panic()'}}
  call void @_Z5panicv()
  ret void
}

; // -----

@elsewhere = external global i32
define i32 @undefined_variable() {
  ; expected-error @below {{use of the undefined variable 'elsewhere'}}
  %v = load i32, ptr @elsewhere
  ret i32 %v
}

; // -----

define internal void @takes_one(i32 %x) {
  ret void
}
define void @wrong_signature() {
  ; expected-error @below {{this call does not match the signature of 'takes_one'}}
  call void @takes_one()
  ret void
}

; // -----

define ptr @function_pointer() {
  ; expected-error @below {{the address of 'function_pointer' is taken}}
  ret ptr @function_pointer
}

; // -----

define void @assembly() {
  ; expected-error @below {{DXIL has no inline assembly}}
  call void asm "nop", ""()
  ret void
}

; // -----

define i32 @variable_size(i32 %n) {
  ; expected-error @below {{DXIL has no variable-size allocas}}
  %a = alloca i32, i32 %n
  %v = load i32, ptr %a
  ret i32 %v
}

; // -----

define void @growing_stack(i1 %again) {
  br label %loop
loop:
  ; expected-error @below {{an alloca in a loop}}
  %a = alloca i32
  store i32 0, ptr %a
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; // -----

define void @variadic(ptr %list, ...) {
  ; expected-error @below {{DXIL has no variadic arguments}}
  call void @llvm.va_start(ptr %list)
  ret void
}

; // -----

define void @computed_goto(ptr %target) {
  ; expected-error @below {{DXIL has no indirect branches}}
  indirectbr ptr %target, [label %next]
next:
  ret void
}

; // -----

define double @quadruple(double %x) {
  ; expected-error @below {{DXIL has nothing like the type 'fp128'}}
  %wide = fpext double %x to fp128
  %r = fptrunc fp128 %wide to double
  ret double %r
}

; // -----

define i32 @scalable() {
  ; expected-error @below {{DXIL has nothing like the type '<vscale x 4 x i32>'}}
  %r = extractelement <vscale x 4 x i32> zeroinitializer, i32 0
  ret i32 %r
}

; // -----

; expected-error @below {{calling convention 999 is not supported}}
define cc 999 void @convention() {
  ret void
}

; // -----

define float @bundle(float %x) {
  ; expected-error @below {{the operand bundle 'mine' is not supported}}
  %r = call float @llvm.fabs(float %x) [ "mine"() ]
  ret float %r
}

; // -----

; LLVM's own reader would end the process, as there is debug information.
define i32 @fails_the_verifier() {
  %b = add i32 %c, 1
  ; expected-error @below {{invalid LLVM IR: Instruction does not dominate all uses}}
  %c = add i32 %b, 1
  ret i32 %c
}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}

; // -----

define void @syntax() {
  ; expected-error @below {{expected instruction opcode}}
  retire void
}

; // -----

; expected-error @below {{hlsl.cbs must list the global of a dx.CBuffer handle}}
@handle = global i32 0
!hlsl.cbs = !{!0}
!0 = !{ptr @handle}

; // -----

@handle = global target("dx.CBuffer", <{ float }>) poison
; expected-error @below {{the constant buffer 'handle' of this member is never bound}}
@member = external addrspace(2) global float
define float @unbound() {
  %v = load float, ptr addrspace(2) @member
  ret float %v
}
!hlsl.cbs = !{!0}
!0 = !{ptr @handle, ptr addrspace(2) @member}

; // -----

; expected-error @below {{invalid root signature: expected a function, a list}}
define void @empty_element() "hlsl.shader"="compute" {
  ret void
}
!dx.rootsignatures = !{!0}
!0 = !{ptr @empty_element, !{!{}}, i32 2}

; // -----

; expected-error @below {{invalid root signature}}
define void @unknown_flags() "hlsl.shader"="compute" {
  ret void
}
!dx.rootsignatures = !{!0}
!0 = !{ptr @unknown_flags, !{!{!"RootFlags", i32 -1}}, i32 2}

; // -----

declare float @sinf(float)
define float @c_library(float %x) {
  ; expected-error @below {{call of the undefined function 'sinf'}}
  %r = call float @sinf(float %x)
  ret float %r
}

; // -----

declare i32 @takes_two(i32, i32)
define i32 @wrong_import(i32 %x) {
  ; expected-error @below {{this call does not match the signature of 'takes_two'}}
  %r = call i32 @takes_two(i32 %x)
  ret i32 %r
}

; // -----

@total = addrspace(1) global i32 0
define void @device_variable(i32 %x) {
  ; expected-error @below {{all threads share 'total' and may write it}}
  store i32 %x, ptr addrspace(1) @total
  ret void
}

; // -----

; expected-error @below {{all threads share 'counts' and may write it}}
@counts = addrspace(1) global [2 x i32] zeroinitializer
define i32 @device_variable_by_a_generic_pointer(i32 %i) {
  %p = getelementptr i32, ptr addrspacecast (ptr addrspace(1) @counts to ptr), i32 %i
  %r = atomicrmw or ptr %p, i32 1 monotonic
  ret i32 %r
}

; // -----

@gain = externally_initialized global i32 1
define i32 @filled_by_the_host() {
  ; expected-error @below {{the host cannot fill the variable 'gain'}}
  %r = load i32, ptr @gain
  ret i32 %r
}

; // -----

define float @constrained(float %x) strictfp {
  ; expected-error @below {{DXIL has no rounding modes or float exceptions}}
  %r = call float @llvm.experimental.constrained.sqrt(float %x, metadata !"round.upward", metadata !"fpexcept.strict") strictfp
  ret float %r
}

; // -----

define i32 @metadata_operand() {
  ; expected-error @below {{'llvm.read_register.i32' is not supported}}
  %r = call i32 @llvm.read_register(metadata !{!"sp"})
  ret i32 %r
}

; // -----

define i128 @wide_atomic(ptr %p) {
  ; expected-error @below {{an atomic update cannot have more than 64 bits}}
  %r = atomicrmw add ptr %p, i128 1 seq_cst
  ret i128 %r
}

; // -----

define <4 x i24> @packed_lanes(ptr %p, <4 x i1> %mask) {
  ; expected-error @below {{DXIL has no masked access to lanes that are narrower}}
  %r = call <4 x i24> @llvm.masked.load(ptr align 4 %p, <4 x i1> %mask, <4 x i24> zeroinitializer)
  ret <4 x i24> %r
}
