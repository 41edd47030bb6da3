; RUN: dxil-opt %s --split-input-file --verify-diagnostics --dxil-forward-handle-accesses

%Handle = type target("dx.RawBuffer", i32, 1, 0)
@buffer = internal global %Handle poison

define i32 @overwritten() {
  ; expected-note @+1 {{the previous handle is here}}
  %first = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store %Handle %first, ptr @buffer
  ; expected-error @+1 {{Handle at "second" overwrites handle at "first"}}
  %second = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  store %Handle %second, ptr @buffer
  %loaded = load %Handle, ptr @buffer
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %size
}

; // -----

%Handle = type target("dx.RawBuffer", i32, 1, 0)
@buffer = internal global %Handle poison

define i32 @the_same_handle_twice_is_no_error() {
  %first = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store %Handle %first, ptr @buffer
  %second = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store %Handle %second, ptr @buffer
  %loaded = load %Handle, ptr @buffer
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %size
}

; // -----

%Handle = type target("dx.RawBuffer", i32, 1, 0)
; expected-note @+1 {{no handle is known to be stored here}}
@buffer = internal global %Handle poison

define i32 @never_stored() {
  ; expected-error @+1 {{Load of "buffer" is not a global resource handle}}
  %loaded = load %Handle, ptr @buffer
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %size
}

; // -----

%Handle = type target("dx.RawBuffer", i32, 1, 0)

; expected-note @+1 {{no handle is known to be stored here}}
define i32 @through_a_parameter(ptr %somewhere) {
  ; expected-error @+1 {{Load of "somewhere" is not a global resource handle}}
  %loaded = load %Handle, ptr %somewhere
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %size
}

; // -----

%Handle = type target("dx.RawBuffer", i32, 1, 0)
@buffer = internal global %Handle poison

define i32 @stored_too_late() {
  ; expected-error @+1 {{Load at "loaded" is not dominated by handle creation at "created"}}
  %loaded = load %Handle, ptr @buffer
  ; expected-note @+1 {{the handle is created here}}
  %created = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store %Handle %created, ptr @buffer
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %size
}
