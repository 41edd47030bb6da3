; RUN: split-file %s %t
; RUN: dxil-opt --only-rule=PointersToIntegers %t/objects.ll --emit=llvm | FileCheck %t/objects.ll
; RUN: dxil-opt --legalize --profile=lib_6_3 %t/objects.ll --emit=llvm \
; RUN:   | FileCheck %t/objects.ll --check-prefix=LEGAL --implicit-check-not='{{ptrtoint|inttoptr|phi ptr|load ptr}}'
; RUN: %same-values %t/objects.ll
; RUN: dxil-opt --only-rule=PointersToIntegers,RebuildWhole %t/others.ll --emit=llvm | FileCheck %t/others.ll
; RUN: dxil-opt --only-rule=PointersToIntegers %t/kept.ll --emit=llvm | FileCheck %t/kept.ll
; RUN: dxil-opt --only-rule=PointersToIntegers %t/kernel.ll --emit=llvm | FileCheck %t/kernel.ll

;--- objects.ll
@evens = internal constant [4 x i32] [i32 0, i32 2, i32 4, i32 6], align 16
@odds = internal constant [4 x i32] [i32 1, i32 3, i32 5, i32 7], align 16
@tables = internal constant [2 x ptr] [ptr @evens, ptr getelementptr (i32, ptr @odds, i32 1)]

; LEGAL-LABEL: @one_object_needs_no_branch(
; LEGAL-NOT:   br
; LEGAL:       ret
define i32 @one_object_needs_no_branch(i1 %c, i1 %i) {
  %third = getelementptr i32, ptr @odds, i32 2
  %row = select i1 %c, ptr @odds, ptr %third
  %index = zext i1 %i to i32
  %p = getelementptr i32, ptr %row, i32 %index
  %r = load i32, ptr %p
  ret i32 %r
}

; LEGAL-LABEL: @two_objects_branch(
; LEGAL:       br i1
; LEGAL:       phi i32
; CHECK-LABEL: @two_objects_branch(
; CHECK: [[ADDRESS:%.+]] = select i1 %c, i64
; CHECK: freeze i64 [[ADDRESS]]
define i32 @two_objects_branch(i1 %c, i2 %i) {
  %table = select i1 %c, ptr @evens, ptr @odds
  %fixed = freeze ptr %table
  %index = zext i2 %i to i32
  %p = getelementptr i32, ptr %fixed, i32 %index
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @pointer_walks_to_the_end(
; CHECK: icmp ne i64
define i32 @pointer_walks_to_the_end(i2 %first) {
entry:
  %index = zext i2 %first to i32
  %start = getelementptr i32, ptr @odds, i32 %index
  br label %loop
loop:
  %p = phi ptr [ %start, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %r, %loop ]
  %x = load i32, ptr %p
  %r = add i32 %sum, %x
  %next = getelementptr i32, ptr %p, i32 1
  %more = icmp ne ptr %next, getelementptr (i32, ptr @odds, i32 4)
  br i1 %more, label %loop, label %done
done:
  ret i32 %r
}

; CHECK-LABEL: @initializer_holds_pointers(
; CHECK: [[ADDRESS:%.+]] = load i64, ptr %slot
; CHECK-NEXT: [[TABLE:%.+]] = inttoptr i64 [[ADDRESS]] to ptr
; CHECK-NEXT: load i32, ptr [[TABLE]]
define i32 @initializer_holds_pointers(i1 %i) {
  %index = zext i1 %i to i32
  %slot = getelementptr ptr, ptr @tables, i32 %index
  %table = load ptr, ptr %slot
  %r = load i32, ptr %table
  ret i32 %r
}

; CHECK-LABEL: @pointers_in_memory(
; CHECK: store i64 %{{.+}}, ptr %to
; CHECK: icmp eq i64 %{{.+}}, 0
define i32 @pointers_in_memory(i1 %i, i1 %j, i32 %x) {
entry:
  %own = alloca i32
  %slots = alloca [2 x ptr]
  store i32 %x, ptr %own
  store <2 x ptr> <ptr null, ptr @odds>, ptr %slots
  %written = zext i1 %i to i32
  %to = getelementptr ptr, ptr %slots, i32 %written
  store ptr %own, ptr %to
  %read = zext i1 %j to i32
  %from = getelementptr ptr, ptr %slots, i32 %read
  %p = load ptr, ptr %from
  %none = icmp eq ptr %p, null
  br i1 %none, label %absent, label %present
absent:
  ret i32 -1
present:
  %r = load i32, ptr %p
  ret i32 %r
}

define i32 @vector_of_pointers(i1 %i) {
  %both = getelementptr i32, <2 x ptr> <ptr @evens, ptr @odds>, <2 x i32> <i32 1, i32 2>
  %p = extractelement <2 x ptr> %both, i1 %i
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @masking_aligns(
; CHECK: and i64 %{{.+}}, -8
define i32 @masking_aligns(i2 %i) {
  %index = zext i2 %i to i32
  %p = getelementptr i32, ptr @odds, i32 %index
  %aligned = call ptr @llvm.ptrmask(ptr %p, i64 -8)
  %r = load i32, ptr %aligned
  ret i32 %r
}

; LEGAL-LABEL: @no_size_is_known(
; LEGAL-NEXT:  ret i32 -1
; CHECK-LABEL: @no_size_is_known(
; CHECK-NEXT: ret i32 -1
define i32 @no_size_is_known(ptr %p) {
  %r = call i32 @llvm.objectsize(ptr %p, i1 false, i1 true, i1 false)
  ret i32 %r
}

; CHECK-LABEL: @another_intrinsic_of_four_operands_stays(
; CHECK-NEXT:  call void (...) @llvm.fake.use(
define i32 @another_intrinsic_of_four_operands_stays(i32 %x) {
  call void (...) @llvm.fake.use(i32 %x, i1 false, i1 true, i1 false)
  ret i32 %x
}

;--- others.ll
@slot = internal addrspace(3) global ptr undef

; CHECK-LABEL: @an_atomic_pointer_is_an_atomic_integer(
define ptr @an_atomic_pointer_is_an_atomic_integer(ptr %p) {
  store atomic ptr %p, ptr addrspace(3) @slot release, align 8             ; CHECK: store atomic i64 {{.+}} release
  %a = load atomic ptr, ptr addrspace(3) @slot acquire, align 8            ; CHECK: load atomic i64, {{.+}} acquire
  %b = atomicrmw xchg ptr addrspace(3) @slot, ptr %a seq_cst               ; CHECK: atomicrmw xchg {{.+}}, i64 {{.+}} seq_cst
  %c = cmpxchg ptr addrspace(3) @slot, ptr %b, ptr null acq_rel monotonic  ; CHECK: cmpxchg {{.+}}, i64 0 acq_rel monotonic
  %r = extractvalue { ptr, i1 } %c, 0
  ret ptr %r
}

; CHECK-LABEL: @in_one_buffer_offsets_are_compared(
; CHECK:       [[FIRST:%.+]] = shl i32 %i, 2
; CHECK:       [[SECOND:%.+]] = shl i32 %j, 2
; CHECK:       icmp ult i32 [[FIRST]], [[SECOND]]
define i1 @in_one_buffer_offsets_are_compared(i32 %i, i32 %j) {
  %h = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %h, i32 %i)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %h, i32 %j)
  %r = icmp ult ptr %p, %q
  ret i1 %r
}

; CHECK-LABEL: @a_buffer_is_not_null(
; CHECK:       ret i1 false
define i1 @a_buffer_is_not_null(i32 %i) {
  %h = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %h, i32 %i)
  %r = icmp eq ptr %p, null
  ret i1 %r
}

; CHECK-LABEL: @a_distance_is_one_of_offsets(
; CHECK-DAG:   [[FIRST:%.+]] = zext i32 %i to i64
; CHECK-DAG:   [[SECOND:%.+]] = zext i32 %j to i64
; CHECK:       sub i64 [[FIRST]], [[SECOND]]
define i64 @a_distance_is_one_of_offsets(i32 %i, i32 %j) {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %i)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %j)
  %first = ptrtoint ptr %p to i64
  %second = ptrtoint ptr %q to i64
  %r = sub i64 %first, %second
  ret i64 %r
}

;--- kept.ll
; CHECK-LABEL: @an_address_that_leaves_stays(
; CHECK:       ptrtoint ptr %p
define i32 @an_address_that_leaves_stays(i32 %i) {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %i)
  %r = ptrtoint ptr %p to i32
  ret i32 %r
}

;--- kernel.ll
%Bytes = type target("dx.RawBuffer", i8, 1, 0)

; CHECK-LABEL: @offsets_have_a_sign(
; CHECK:       icmp sge i32
; CHECK:       sext i32
; CHECK:       ret
define i64 @offsets_have_a_sign(i32 %i) "dx.kernel" {
  %buffer = call %Bytes @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %start = call ptr @llvm.dx.resource.getpointer(%Bytes %buffer, i32 0)
  %p = getelementptr i8, ptr %start, i32 %i
  %inside = icmp uge ptr %p, %start
  %to = ptrtoint ptr %p to i64
  %from = ptrtoint ptr %start to i64
  %distance = sub i64 %to, %from
  %r = select i1 %inside, i64 %distance, i64 0
  ret i64 %r
}
