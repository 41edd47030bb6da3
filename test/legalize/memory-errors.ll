; RUN: dxil-opt --legalize --profile=lib_6_3 --split-input-file --verify-diagnostics %s

define i1 @two_parameters(ptr %begin, ptr %end) {
  ; expected-error @below {{cannot compare or subtract two pointer parameters}}
  %r = icmp eq ptr %begin, %end
  ret i1 %r
}

; // -----

define i32 @pointer_from_the_caller(ptr %slot) {
  %p = load ptr, ptr %slot
  ; expected-error @below {{this address may come from outside the module}}
  %r = load i32, ptr %p
  ret i32 %r
}

; // -----

@bytes = internal addrspace(3) global [4 x i8] undef

define i8 @atomic_byte() {
  ; expected-error @below {{an atomic operation needs an aligned i32}}
  %r = atomicrmw add ptr addrspace(3) @bytes, i8 1 seq_cst
  ret i8 %r
}

; // -----

@short = internal addrspace(3) global i16 undef

define void @atomic_that_would_need_a_loop() {
  ; expected-error @below {{an atomic operation needs an aligned i32}}
  %r = atomicrmw nand ptr addrspace(3) @short, i16 1 seq_cst
  ret void
}
