; RUN: dxil-opt --legalize --profile=lib_6_3 --split-input-file --verify-diagnostics %s

define i1 @two_parameters(ptr %begin, ptr %end) {
  ; expected-error @below {{DXIL has no address for a pointer parameter}}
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

define i16 @unaligned_atomic() {
  ; expected-error @below {{an atomic operation must be aligned}}
  %r = atomicrmw add ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @bytes, i32 1), i16 1 seq_cst, align 1
  ret i16 %r
}

; // -----

@long = internal addrspace(3) global i128 undef

define void @atomic_too_wide() {
  ; expected-error @below {{an atomic operation must be aligned and have at most 64 bits}}
  %r = cmpxchg ptr addrspace(3) @long, i128 0, i128 1 seq_cst seq_cst
  ret void
}

; // -----

define i1 @arithmetic_on_a_parameter(ptr %p, ptr %q) {
  %a = ptrtoint ptr %p to i64
  %b = ptrtoint ptr %q to i64
  ; expected-error @below {{DXIL has no address for a pointer parameter}}
  %next = add i64 %a, 4
  %r = icmp eq i64 %next, %b
  ret i1 %r
}

; // -----

@kept = internal global ptr null

define void @parameter_is_kept(ptr %p) {
  ; expected-error @below {{DXIL has no address for a pointer parameter}}
  store ptr %p, ptr @kept
  ret void
}

; // -----

@own = internal global i32 0
@table = internal global [2 x ptr] [ptr @own, ptr @own]

define i32 @pointers_copied_from_the_caller(ptr %from, i32 %i) {
  call void @llvm.memcpy(ptr @table, ptr %from, i32 16, i1 false)
  %slot = getelementptr ptr, ptr @table, i32 %i
  %p = load ptr, ptr %slot
  ; expected-error @below {{this address may come from outside the module}}
  %r = load i32, ptr %p
  ret i32 %r
}

; // -----

@unsized = external addrspace(3) global [0 x i32]

define i32 @array_without_a_size() {
  ; expected-error @below {{DXIL needs the size of 'unsized'}}
  %r = load i32, ptr addrspace(3) @unsized
  ret i32 %r
}

; // -----

define i32 @offset_from_a_groupshared_parameter(ptr addrspace(3) %p, i32 %i) {
  %q = getelementptr i32, ptr addrspace(3) %p, i32 %i
  ; expected-error @below {{DXIL cannot step from a groupshared pointer parameter}}
  %r = load i32, ptr addrspace(3) %q
  ret i32 %r
}
