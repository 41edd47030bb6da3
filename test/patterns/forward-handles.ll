; RUN: dxil-opt %s --only-rule=ForwardHandles | FileCheck %s --implicit-check-not=dx.load_handle
; RUN: dxil-opt %s --only-rule=DropHandleAddress | FileCheck %s --check-prefix=DROP
target datalayout = "e-p:32:32"

%Handle = type target("dx.RawBuffer", i32, 1, 0)
%Buffer = type { %Handle, %Handle }
%Constants = type target("dx.CBuffer", <{ float, float }>)
%Unbound = type target("dx.CBuffer", <{ i32 }>)

@global = internal global %Buffer poison
@addressed = internal global %Handle poison
@indexed = internal global %Handle poison
@constants = global %Constants poison
@unbound = global %Unbound poison
@first = external addrspace(2) global float
@second = external addrspace(2) global float
@orphan = external addrspace(2) global i32

;===- Handles in memory ----------------------------------------------------===;

; CHECK-LABEL: @a_load_gives_the_handle_stored(
; CHECK:       %[[H:.+]] = dx.resource.handlefrombinding
; CHECK-NOT:   handlefrombinding
; CHECK:       dx.resource.getdimensions.x %[[H]]
define i32 @a_load_gives_the_handle_stored() {
  %h = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 7, i32 1, i32 0, ptr null)
  store %Handle %h, ptr @global
  br label %later
later:
  %loaded = load %Handle, ptr @global
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %size
}

; CHECK-LABEL: @another_function_creates_the_handle_again(
; CHECK:       %[[SEVEN:.+]] = llvm.mlir.constant(7 : i32)
; CHECK:       %[[H:.+]] = dx.resource.handlefrombinding %{{[0-9]+}}, %[[SEVEN]],
; CHECK-NEXT:  dx.resource.getdimensions.x %[[H]]
define i32 @another_function_creates_the_handle_again() {
  %loaded = load %Handle, ptr @global
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %size
}

; CHECK-LABEL: @a_load_before_the_store_stays(
; CHECK:       %[[H:.+]] = dx.load_handle
; CHECK:       dx.resource.getdimensions.x %[[H]]
define i32 @a_load_before_the_store_stays(i32 %i) {
  %loaded = load %Handle, ptr @indexed
  %h = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 %i, ptr null)
  store %Handle %h, ptr @indexed
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %size
}

; CHECK-LABEL: @an_index_of_another_function_is_not_at_hand(
; CHECK:       %[[H:.+]] = dx.load_handle
; CHECK-NEXT:  dx.resource.getdimensions.x %[[H]]
define i32 @an_index_of_another_function_is_not_at_hand() {
  %loaded = load %Handle, ptr @indexed
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %size
}

; CHECK-LABEL: @a_load_that_sees_two_handles_stays(
; CHECK:       %[[H:.+]] = dx.load_handle
; CHECK-NEXT:  dx.resource.getdimensions.x %[[H]]
define i32 @a_load_that_sees_two_handles_stays(i1 %c) {
  %local = alloca %Handle
  %a = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 0, ptr null)
  %b = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 1, ptr null)
  store %Handle %a, ptr %local
  br i1 %c, label %other, label %join
other:
  store %Handle %b, ptr %local
  br label %join
join:
  %loaded = load %Handle, ptr %local
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %size
}

; CHECK-LABEL: @an_unset_handle_is_copied_as_poison(
; CHECK:       %[[NONE:.+]] = llvm.mlir.poison : !llvm.target
; CHECK-NEXT:  dx.store_handle %[[NONE]],
define void @an_unset_handle_is_copied_as_poison() {
  %from = alloca %Handle
  %to = alloca %Handle
  %loaded = load %Handle, ptr %from
  store %Handle %loaded, ptr %to
  ret void
}

; CHECK-LABEL: @an_unset_handle_that_is_used_stays(
; CHECK:       %[[H:.+]] = dx.load_handle
; CHECK-NEXT:  dx.resource.getdimensions.x %[[H]]
define i32 @an_unset_handle_that_is_used_stays() {
  %local = alloca %Handle
  %loaded = load %Handle, ptr %local
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %size
}

;===- Handles in aggregates ------------------------------------------------===;

; CHECK-LABEL: @a_field_is_followed_through_a_copy(
; CHECK:       %[[H:.+]] = dx.resource.handlefrombinding
; CHECK:       dx.resource.getdimensions.x %[[H]]
define i32 @a_field_is_followed_through_a_copy(i32 %i) {
  %from = alloca %Buffer
  %to = alloca %Buffer
  %h = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 %i, ptr null)
  %whole = insertvalue %Buffer poison, %Handle %h, 1
  store %Buffer %whole, ptr %from
  call void @llvm.memcpy(ptr %to, ptr %from, i32 8, i1 false)
  %copy = load %Buffer, ptr %to
  %field = extractvalue %Buffer %copy, 1
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %field)
  ret i32 %size
}

; CHECK-LABEL: @a_field_that_another_function_set_is_created_again(
; CHECK:       %[[SEVEN:.+]] = llvm.mlir.constant(7 : i32)
; CHECK:       %[[H:.+]] = dx.resource.handlefrombinding %{{[0-9]+}}, %[[SEVEN]],
; CHECK-NEXT:  dx.resource.getdimensions.x %[[H]]
define i32 @a_field_that_another_function_set_is_created_again() {
  %whole = load %Buffer, ptr @global
  %field = extractvalue %Buffer %whole, 0
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %field)
  ret i32 %size
}

; CHECK-LABEL: @an_unset_field_is_copied_as_poison(
; CHECK:       %[[NONE:.+]] = llvm.mlir.poison : !llvm.target
; CHECK-NEXT:  dx.store_handle %[[NONE]],
define void @an_unset_field_is_copied_as_poison() {
  %to = alloca %Handle
  %whole = load %Buffer, ptr @global
  %field = extractvalue %Buffer %whole, 1
  store %Handle %field, ptr %to
  ret void
}

; CHECK-LABEL: @a_field_that_is_no_handle_stays(
; CHECK-NEXT:  llvm.extractvalue %arg0[1]
define i32 @a_field_that_is_no_handle_stays({ i32, i32 } %pair) {
  %field = extractvalue { i32, i32 } %pair, 1
  ret i32 %field
}

;===- Pointers to handles --------------------------------------------------===;

; CHECK-LABEL: @a_slot_for_the_address_of_a_handle_goes_with_its_markers(
; CHECK-NOT:   {{llvm.(alloca|intr|load|store)}}
; CHECK:       %[[H:.+]] = dx.resource.handlefrombinding
; CHECK-NEXT:  dx.store_handle %[[H]],
; CHECK-NEXT:  %[[SIZE:.+]] = dx.resource.getdimensions.x %[[H]]
; CHECK-NEXT:  llvm.return %[[SIZE]]
define i32 @a_slot_for_the_address_of_a_handle_goes_with_its_markers() !dbg !5 {
  %slot = alloca ptr
  call void @llvm.lifetime.start(ptr %slot)
    #dbg_declare(ptr %slot, !6, !DIExpression(), !DILocation(line: 1, scope: !5))
  %h = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 8, i32 1, i32 0, ptr null)
  store %Handle %h, ptr @addressed
  store ptr @addressed, ptr %slot
  %this = load ptr, ptr %slot
  %loaded = load %Handle, ptr %this
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  call void @llvm.lifetime.end(ptr %slot)
  ret i32 %size
}

; CHECK-LABEL: @a_slot_for_another_address_stays(
; CHECK:       %[[SLOT:.+]] = llvm.alloca
; CHECK-NEXT:  llvm.intr.lifetime.start %[[SLOT]]
; CHECK-NEXT:  llvm.store %arg0, %[[SLOT]]
; CHECK-NEXT:  llvm.load %[[SLOT]]
; CHECK-NEXT:  llvm.intr.lifetime.end %[[SLOT]]
define ptr @a_slot_for_another_address_stays(ptr %p) {
  %slot = alloca ptr
  call void @llvm.lifetime.start(ptr %slot)
  store ptr %p, ptr %slot
  %r = load ptr, ptr %slot
  call void @llvm.lifetime.end(ptr %slot)
  ret ptr %r
}

; CHECK-LABEL:   @a_slot_with_two_addresses_stays(
; CHECK-COUNT-2: llvm.store
; CHECK:         llvm.load
define ptr @a_slot_with_two_addresses_stays(i1 %c) {
  %local = alloca %Handle
  %other = alloca %Handle
  %slot = alloca ptr
  store ptr %local, ptr %slot
  br i1 %c, label %again, label %join
again:
  store ptr %other, ptr %slot
  br label %join
join:
  %r = load ptr, ptr %slot
  ret ptr %r
}

; DROP-LABEL:  @a_slot_is_written_while_a_load_is_left(
; DROP:        llvm.store %{{.+}}, %[[SLOT:[0-9]+]]
; DROP-NEXT:   llvm.load %[[SLOT]]
; CHECK-LABEL: @a_slot_is_written_while_a_load_is_left(
; CHECK:       %[[LOCAL:.+]] = llvm.alloca {{.+}}dx.RawBuffer
; CHECK-NEXT:  llvm.return %[[LOCAL]]
define ptr @a_slot_is_written_while_a_load_is_left() {
  %local = alloca %Handle
  %slot = alloca ptr
  store ptr %local, ptr %slot
  %r = load ptr, ptr %slot
  ret ptr %r
}

;===- Members of constant buffers ------------------------------------------===;

; CHECK-LABEL: @a_member_lies_at_its_offset_in_the_buffer(
; CHECK:       %[[BASE:.+]] = dx.resource.getbasepointer
; CHECK-NEXT:  %[[P:.+]] = llvm.getelementptr %[[BASE]][4] {{.+}}, i8
; CHECK:       llvm.load %[[P]]
define float @a_member_lies_at_its_offset_in_the_buffer() {
  %h = call %Constants @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  store %Constants %h, ptr @constants
  %r = load float, ptr addrspace(2) @second
  ret float %r
}

; CHECK-LABEL: @a_member_creates_the_handle_of_its_buffer_again(
; CHECK:       %[[THREE:.+]] = llvm.mlir.constant(3 : i32)
; CHECK:       %[[H:.+]] = dx.resource.handlefrombinding %{{[0-9]+}}, %[[THREE]],
; CHECK-NEXT:  %[[BASE:.+]] = dx.resource.getbasepointer %[[H]]
; CHECK-NEXT:  llvm.load %[[BASE]]
define float @a_member_creates_the_handle_of_its_buffer_again() {
  %r = load float, ptr addrspace(2) @first
  ret float %r
}

; CHECK-LABEL: @a_member_of_an_unbound_buffer_stays(
; CHECK-NEXT:  %[[P:.+]] = llvm.mlir.addressof @orphan
; CHECK-NEXT:  llvm.load %[[P]]
define i32 @a_member_of_an_unbound_buffer_stays() {
  %r = load i32, ptr addrspace(2) @orphan
  ret i32 %r
}

!hlsl.cbs = !{!0, !1}
!llvm.module.flags = !{!2}
!llvm.dbg.cu = !{!3}
!0 = !{ptr @constants, ptr addrspace(2) @first, ptr addrspace(2) @second}
!1 = !{ptr @unbound, ptr addrspace(2) @orphan}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DICompileUnit(language: DW_LANG_C, file: !4, emissionKind: FullDebug)
!4 = !DIFile(filename: "shader.hlsl", directory: "/")
!5 = distinct !DISubprogram(name: "f", file: !4, unit: !3, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition)
!6 = !DILocalVariable(name: "this", scope: !5)

@kept = internal global %Handle poison

; CHECK-LABEL: @a_later_function_s_slot_hides_nothing(
; CHECK:       %[[KEPT:.+]] = dx.resource.handlefrombinding
; CHECK:       dx.resource.getdimensions.x %[[KEPT]]
define i32 @a_later_function_s_slot_hides_nothing() {
  %made = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 7, i32 1, i32 0, ptr null)
  store %Handle %made, ptr @kept
  %loaded = load %Handle, ptr @kept
  %width = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %width
}
define i32 @keeps_the_address_in_a_slot() {
  %slot = alloca ptr
  store ptr @kept, ptr %slot
  %this = load ptr, ptr %slot
  %loaded = load %Handle, ptr %this
  %width = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %width
}
