; RUN: dxil-opt %s --dxil-forward-handle-accesses --dxil-cleanup --disable-rule=LocalTables | FileCheck %s --implicit-check-not=_handle
target datalayout = "e-p:32:32"

%Ints = type target("dx.RawBuffer", i32, 1, 0)
%Pairs = type target("dx.RawBuffer", {i32, i32}, 0, 0)

; CHECK-LABEL: @one_array_needs_only_its_index_chosen(
; CHECK-NOT: llvm.switch
; CHECK:     %[[INDEX:.+]] = llvm.select %arg0, %arg1, %arg2
; CHECK:     %[[ANY:.+]] = dx.resource.nonuniformindex %[[INDEX]]
; CHECK:     %[[H:.+]] = dx.resource.handlefrombinding {{.+}}, %[[ANY]],
; CHECK:     dx.resource.getdimensions.x %[[H]]
define i32 @one_array_needs_only_its_index_chosen(i1 %c, i32 %i, i32 %j) {
  %a = call %Ints @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 %i, ptr null)
  %b = call %Ints @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 %j, ptr null)
  %h = select i1 %c, %Ints %a, %Ints %b
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Ints %h)
  ret i32 %size
}

; CHECK-LABEL: @two_resources_need_a_branch(
; CHECK:     %[[WHICH:.+]] = llvm.select %arg0,
; CHECK:     %[[INDEX:.+]] = llvm.select %arg0, %arg1, %arg2
; CHECK:     llvm.switch %[[WHICH]]
; CHECK:     dx.resource.getpointer %{{.+}}, %[[INDEX]] : (!llvm.target<"dx.RawBuffer", i32
; CHECK:     llvm.load
; CHECK:     dx.resource.getpointer %{{.+}}, %[[INDEX]] : (!llvm.target<"dx.RawBuffer", !llvm.struct
; CHECK:     llvm.load
; CHECK:     ^{{.+}}(%[[X:.+]]: i32):
; CHECK:     llvm.return %[[X]]
define i32 @two_resources_need_a_branch(i1 %c, i32 %i, i32 %j) {
  %a = call %Ints @llvm.dx.resource.handlefrombinding(i32 0, i32 4, i32 1, i32 0, ptr null)
  %b = call %Pairs @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %int = call ptr @llvm.dx.resource.getpointer(%Ints %a, i32 %i)
  %pair = call ptr @llvm.dx.resource.getpointer(%Pairs %b, i32 %j)
  %second = getelementptr i8, ptr %pair, i32 4
  %p = select i1 %c, ptr %int, ptr %second
  %x = load i32, ptr %p
  ret i32 %x
}

; CHECK-LABEL: @a_resource_can_meet_other_memory(
; CHECK: llvm.switch
; CHECK: llvm.store
; CHECK: %[[P:.+]] = dx.resource.getpointer
; CHECK: llvm.store %arg2, %[[P]]
define void @a_resource_can_meet_other_memory(i1 %c, ptr %plain, i32 %x) {
  %a = call %Ints @llvm.dx.resource.handlefrombinding(i32 0, i32 4, i32 1, i32 0, ptr null)
  %int = call ptr @llvm.dx.resource.getpointer(%Ints %a, i32 0)
  %p = select i1 %c, ptr %int, ptr %plain
  store i32 %x, ptr %p
  ret void
}

; CHECK-LABEL: @a_pointer_that_walks_becomes_an_offset(
; CHECK-NOT: !llvm.ptr):
; CHECK:     ^bb1(%[[OFFSET:[0-9]+]]: i32
; CHECK:     llvm.ashr %[[OFFSET]],
; CHECK:     llvm.add %[[OFFSET]],
define void @a_pointer_that_walks_becomes_an_offset(i32 %i) {
entry:
  %b = call %Pairs @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %first = call ptr @llvm.dx.resource.getpointer(%Pairs %b, i32 %i)
  br label %loop
loop:
  %p = phi ptr [ %first, %entry ], [ %next, %loop ]
  %x = load i32, ptr %p
  %next = getelementptr i32, ptr %p, i32 1
  %more = icmp ne i32 %x, 0
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @an_array_of_handles_holds_numbers(
; CHECK:         llvm.alloca %{{.+}} x !llvm.array<2 x i32>
; CHECK-COUNT-2: llvm.store %{{.+}} : i32, !llvm.ptr
; CHECK:         %[[NUMBER:.+]] = llvm.load
; CHECK:         %[[WHICH:.+]] = llvm.and %[[NUMBER]],
; CHECK:         llvm.switch %[[WHICH]]
; CHECK-COUNT-2: dx.resource.updatecounter
define i32 @an_array_of_handles_holds_numbers(i32 %i) {
  %array = alloca [2 x %Ints]
  %a = call %Ints @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 3, ptr null)
  %b = call %Ints @llvm.dx.resource.handlefrombinding(i32 0, i32 4, i32 1, i32 0, ptr null)
  store %Ints %a, ptr %array
  %second = getelementptr %Ints, ptr %array, i32 1
  store %Ints %b, ptr %second
  %slot = getelementptr %Ints, ptr %array, i32 %i
  %h = load %Ints, ptr %slot
  %count = call i32 @llvm.dx.resource.updatecounter(%Ints %h, i8 1)
  ret i32 %count
}
