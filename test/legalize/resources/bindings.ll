; RUN: dxil-opt %s --dxil-lower-resources --dxil-cleanup | FileCheck %s
target triple = "dxil-pc-shadermodel6.3-library"

%Written = type target("dx.RawBuffer", i32, 1, 0)
%Read = type target("dx.TypedBuffer", <4 x i32>, 0, 0, 1)

@fixed = private constant [6 x i8] c"Fixed\00"
@pair = private constant [5 x i8] c"Pair\00"
@single = private constant [7 x i8] c"Single\00"
@rest = private constant [5 x i8] c"Rest\00"
@table = private constant [6 x i8] c"Table\00"

; Implicit bindings take the first gap that fits, in their order. An unused
; resource takes none, and each class has its own registers.
; CHECK: dxil.resource @Fixed uav structured_buffer space 0 register 1 count 1
; CHECK-NEXT: dxil.resource @Rest uav structured_buffer space 0 register 4 count -1
; CHECK-NEXT: dxil.resource @Single uav structured_buffer space 0 register 0 count 1
; CHECK-NEXT: dxil.resource @Pair uav structured_buffer space 0 register 2 count 2
; CHECK-NEXT: dxil.resource @Table srv typed_buffer space 0 register 0 count 8 of sint32 {components = 4

; CHECK-LABEL: @an_index_counts_from_the_first_register(
; CHECK-DAG: %[[THREE:.+]] = llvm.mlir.constant(3 : i32)
; CHECK-DAG: dxil.create_handle @Pair[%[[THREE]]]
; CHECK-DAG: %[[FOUR:.+]] = llvm.mlir.constant(4 : i32)
; CHECK-DAG: %[[REGISTER:.+]] = llvm.add %arg0, %[[FOUR]]
; CHECK-DAG: dxil.create_handle @Rest[%[[REGISTER]]]{{$}}
define void @an_index_counts_from_the_first_register(i32 %i) {
  %unused = call %Written @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %dead = call i32 @llvm.dx.resource.getdimensions.x(%Written %unused)
  %a = call %Written @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @fixed)
  %b = call %Written @llvm.dx.resource.handlefromimplicitbinding(i32 3, i32 0, i32 -1, i32 %i, ptr @rest)
  %c = call %Written @llvm.dx.resource.handlefromimplicitbinding(i32 2, i32 0, i32 1, i32 0, ptr @single)
  %d = call %Written @llvm.dx.resource.handlefromimplicitbinding(i32 1, i32 0, i32 2, i32 1, ptr @pair)
  call i32 @llvm.dx.resource.updatecounter(%Written %a, i8 1)
  call i32 @llvm.dx.resource.updatecounter(%Written %b, i8 1)
  call i32 @llvm.dx.resource.updatecounter(%Written %c, i8 1)
  call i32 @llvm.dx.resource.updatecounter(%Written %d, i8 1)
  ret void
}

; CHECK-LABEL: @a_non_uniform_index_stays_so_through_arithmetic(
; CHECK: dxil.create_handle @Table[%{{.+}}] non_uniform
define i32 @a_non_uniform_index_stays_so_through_arithmetic(i32 %row, i32 %column) {
  %marked = call i32 @llvm.dx.resource.nonuniformindex(i32 %row)
  %start = mul i32 %marked, 4
  %i = add i32 %start, %column
  %h = call %Read @llvm.dx.resource.handlefromimplicitbinding(i32 4, i32 0, i32 8, i32 %i, ptr @table)
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Read %h)
  ret i32 %size
}

; CHECK-LABEL: @branches_share_one_handle(
; CHECK:     dxil.create_handle @Fixed
; CHECK:     llvm.cond_br
; CHECK-NOT: dxil.create_handle
define void @branches_share_one_handle(i1 %c) {
  br i1 %c, label %left, label %right
left:
  %a = call %Written @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @fixed)
  call i32 @llvm.dx.resource.updatecounter(%Written %a, i8 1)
  ret void
right:
  %b = call %Written @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @fixed)
  call i32 @llvm.dx.resource.updatecounter(%Written %b, i8 1)
  ret void
}
