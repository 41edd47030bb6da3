// RUN: dxil-opt %s --only-rule=WholeElements | FileCheck %s \
// RUN:   --implicit-check-not=dx.resource.load --implicit-check-not=dx.resource.store --implicit-check-not=dx.store

!colors = !llvm.target<"dx.TypedBuffer", vector<2xf32>, 1, 0, 0>
!numbers = !llvm.target<"dx.TypedBuffer", i32, 1, 0, 1>
!readonly = !llvm.target<"dx.TypedBuffer", vector<2xf32>, 0, 0, 0>
!image = !llvm.target<"dx.Texture", vector<2xf32>, 1, 0, 0, 2>
!structured = !llvm.target<"dx.RawBuffer", vector<2xf32>, 1, 0>
!f2 = vector<2xf32>
!i2 = vector<2xi32>

// CHECK-LABEL: @an_element_is_loaded_by_its_index(
// CHECK-NEXT:  %[[BOTH:.+]] = dx.resource.load.typedbuffer %arg0, %arg1 :
// CHECK-NEXT:  %[[X:.+]] = llvm.extractvalue %[[BOTH]][0]
// CHECK-NEXT:  llvm.return %[[X]]
llvm.func @an_element_is_loaded_by_its_index(%h: !readonly, %i: i32) -> !f2 {
  %p = dx.resource.getpointer %h, %i : (!readonly, i32) -> !llvm.ptr
  %x = llvm.load %p : !llvm.ptr -> !f2
  llvm.return %x : !f2
}

// CHECK-LABEL: @an_element_is_stored_by_its_index(
// CHECK-NEXT:  dx.resource.store.typedbuffer %arg0, %arg1, %arg2 :
// CHECK-NEXT:  llvm.return
llvm.func @an_element_is_stored_by_its_index(%h: !colors, %i: i32, %x: !f2) {
  %p = dx.resource.getpointer %h, %i : (!colors, i32) -> !llvm.ptr
  llvm.store %x, %p : !f2, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @a_texel_is_loaded_from_the_first_level(
// CHECK-NEXT:  %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
// CHECK-NEXT:  %[[X:.+]] = dx.resource.load.level %arg0, %arg1, %[[ZERO]], %[[ZERO]] :
// CHECK-NEXT:  llvm.return %[[X]]
llvm.func @a_texel_is_loaded_from_the_first_level(%h: !image, %c: !i2) -> !f2 {
  %p = dx.resource.getpointer %h, %c : (!image, !i2) -> !llvm.ptr
  %x = llvm.load %p : !llvm.ptr -> !f2
  llvm.return %x : !f2
}

// CHECK-LABEL: @a_texel_is_stored_by_its_coordinates(
// CHECK-NEXT:  dx.store_texel %arg0, %arg1, %arg2 :
// CHECK-NEXT:  llvm.return
llvm.func @a_texel_is_stored_by_its_coordinates(%h: !image, %c: !i2, %x: !f2) {
  %p = dx.resource.getpointer %h, %c : (!image, !i2) -> !llvm.ptr
  llvm.store %x, %p : !f2, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @a_scalar_element_is_stored_whole(
// CHECK-NEXT:  dx.resource.store.typedbuffer %arg0, %arg1, %arg2 :
llvm.func @a_scalar_element_is_stored_whole(%h: !numbers, %i: i32, %x: i32) {
  %p = dx.resource.getpointer %h, %i : (!numbers, i32) -> !llvm.ptr
  llvm.store %x, %p : i32, !llvm.ptr
  llvm.return
}

// As a piece, it can share its load with others of the same element.
// CHECK-LABEL: @the_load_of_a_scalar_element_stays(
// CHECK:       llvm.load
llvm.func @the_load_of_a_scalar_element_stays(%h: !numbers, %i: i32) -> i32 {
  %p = dx.resource.getpointer %h, %i : (!numbers, i32) -> !llvm.ptr
  %x = llvm.load %p : !llvm.ptr -> i32
  llvm.return %x : i32
}

// CHECK-LABEL: @one_lane_is_no_element(
// CHECK:       llvm.load
// CHECK-NEXT:  llvm.store
llvm.func @one_lane_is_no_element(%h: !image, %c: !i2) {
  %p = dx.resource.getpointer %h, %c : (!image, !i2) -> !llvm.ptr
  %x = llvm.load %p : !llvm.ptr -> f32
  llvm.store %x, %p : f32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @lanes_of_another_type_are_no_element(
// CHECK:       llvm.load
// CHECK-NEXT:  llvm.store
llvm.func @lanes_of_another_type_are_no_element(%h: !colors, %i: i32) {
  %p = dx.resource.getpointer %h, %i : (!colors, i32) -> !llvm.ptr
  %x = llvm.load %p : !llvm.ptr -> !i2
  llvm.store %x, %p : !i2, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @an_access_at_an_offset_is_no_element(
// CHECK:       llvm.load
llvm.func @an_access_at_an_offset_is_no_element(%h: !colors, %i: i32, %offset: i32) -> !f2 {
  %start = dx.resource.getpointer %h, %i : (!colors, i32) -> !llvm.ptr
  %p = llvm.getelementptr %start[%offset] : (!llvm.ptr, i32) -> !llvm.ptr, i8
  %x = llvm.load %p : !llvm.ptr -> !f2
  llvm.return %x : !f2
}

// CHECK-LABEL: @an_atomic_store_stays(
// CHECK:       llvm.store {{.+}} atomic
llvm.func @an_atomic_store_stays(%h: !numbers, %i: i32, %x: i32) {
  %p = dx.resource.getpointer %h, %i : (!numbers, i32) -> !llvm.ptr
  llvm.store %x, %p atomic monotonic {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @a_store_to_a_read_only_buffer_stays(
// CHECK:       llvm.store
llvm.func @a_store_to_a_read_only_buffer_stays(%h: !readonly, %i: i32, %x: !f2) {
  %p = dx.resource.getpointer %h, %i : (!readonly, i32) -> !llvm.ptr
  llvm.store %x, %p : !f2, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @an_element_of_a_structured_buffer_stays(
// CHECK:       llvm.load
// CHECK-NEXT:  llvm.store
llvm.func @an_element_of_a_structured_buffer_stays(%h: !structured, %i: i32) {
  %p = dx.resource.getpointer %h, %i : (!structured, i32) -> !llvm.ptr
  %x = llvm.load %p : !llvm.ptr -> !f2
  llvm.store %x, %p : !f2, !llvm.ptr
  llvm.return
}
