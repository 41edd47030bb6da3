; RUN: dxil-opt %s --dxil-lower-resources --dxil-elim-vector --dxil-cleanup | FileCheck %s \
; RUN:   --implicit-check-not=buffer_load --implicit-check-not=buffer_store
target datalayout = "e-p:32:32-i64:64"
target triple = "dxil-pc-shadermodel6.2-library"

%Item = type { i32, float, [4 x float], double }
%Items = type target("dx.RawBuffer", %Item, 1, 0)
%Source = type target("dx.RawBuffer", %Item, 0, 0)
%Bytes = type target("dx.RawBuffer", i8, 1, 0)
%Colors = type target("dx.TypedBuffer", <2 x float>, 1, 0, 0)

; CHECK-LABEL: @fields_of_one_element_move_together(
; CHECK: dxil.raw_buffer_load {{.+}} mask(3)
; CHECK: dxil.raw_buffer_store {{.+}} mask(3)
define void @fields_of_one_element_move_together(i32 %i) {
  %h = call %Items @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Items %h, i32 %i)
  %q = getelementptr i8, ptr %p, i32 4
  %a = load i32, ptr %p
  %a2 = mul i32 %a, %a
  store i32 %a2, ptr %p
  %b = load float, ptr %q
  %b2 = fmul float %b, %b
  store float %b2, ptr %q
  ret void
}

; CHECK-LABEL: @a_long_value_moves_four_lanes_at_a_time(
; CHECK: dxil.raw_buffer_load {{.+}} mask(15)
; CHECK: dxil.raw_buffer_load {{.+}} mask(15)
; CHECK: dxil.raw_buffer_store {{.+}} mask(15)
; CHECK: dxil.raw_buffer_store {{.+}} mask(15)
define void @a_long_value_moves_four_lanes_at_a_time(i32 %i) {
  %in = call %Source @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Items @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Source %in, i32 %i)
  %q = call ptr @llvm.dx.resource.getpointer(%Items %out, i32 %i)
  %item = load %Item, ptr %p
  store %Item %item, ptr %q
  ret void
}

; CHECK-LABEL: @a_load_does_not_pass_a_store_that_may_be_its_own(
; CHECK: dxil.raw_buffer_load {{.+}} mask(1)
; CHECK: dxil.raw_buffer_store {{.+}} mask(1)
; CHECK: dxil.raw_buffer_load {{.+}} mask(1)
define i32 @a_load_does_not_pass_a_store_that_may_be_its_own(i32 %i, i32 %j) {
  %h = call %Items @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Items %h, i32 %i)
  %other = call ptr @llvm.dx.resource.getpointer(%Items %h, i32 %j)
  %a = load i32, ptr %p
  store i32 %a, ptr %other
  %q = getelementptr i8, ptr %p, i32 4
  %b = load i32, ptr %q
  ret i32 %b
}

; CHECK-LABEL: @a_store_passes_neither_a_barrier_nor_a_load_of_itself(
; CHECK: dxil.raw_buffer_store {{.+}} mask(1)
; CHECK: dx.group.memory.barrier
; CHECK: dxil.raw_buffer_store {{.+}} mask(1)
; CHECK: dxil.raw_buffer_load
; CHECK: dxil.raw_buffer_store {{.+}} mask(1)
define void @a_store_passes_neither_a_barrier_nor_a_load_of_itself(i32 %i) {
  %h = call %Items @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Items %h, i32 %i)
  %q = getelementptr i8, ptr %p, i32 4
  %r = getelementptr i8, ptr %p, i32 8
  store i32 1, ptr %p
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  store i32 2, ptr %q
  %x = load i32, ptr %q
  store i32 %x, ptr %r
  ret void
}

; CHECK-LABEL: @byte_addresses_that_differ_by_a_constant_are_adjacent(
; CHECK: dxil.raw_buffer_store %{{.+}}, %arg0, %{{.+}}, %arg2, %arg1, {{.+}} mask(3)
define void @byte_addresses_that_differ_by_a_constant_are_adjacent(i32 %address, i32 %x, i32 %y) {
  %h = call %Bytes @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %next = add nuw i32 %address, 4
  %q = call ptr @llvm.dx.resource.getpointer(%Bytes %h, i32 %next)
  %p = call ptr @llvm.dx.resource.getpointer(%Bytes %h, i32 %address)
  store i32 %x, ptr %q
  store i32 %y, ptr %p
  ret void
}

; CHECK-LABEL: @a_byte_is_stored_without_touching_its_neighbors(
; CHECK: dxil.atomic_bin_op {{.+}} kind(and)
; CHECK: dxil.atomic_bin_op {{.+}} kind(or)
define void @a_byte_is_stored_without_touching_its_neighbors(i32 %address, i8 %x) {
  %h = call %Bytes @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Bytes %h, i32 %address)
  store i8 %x, ptr %p
  ret void
}

; CHECK-LABEL: @one_channel_is_stored_with_the_others_as_they_were(
; CHECK: %[[X:[^,]+]], {{.+}} = dxil.buffer_load
; CHECK: dxil.buffer_store {{.+}}, %[[X]], %arg1, %[[X]], %[[X]] mask(15)
define void @one_channel_is_stored_with_the_others_as_they_were(i32 %i, float %y) {
  %h = call %Colors @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Colors %h, i32 %i)
  %q = getelementptr float, ptr %p, i32 1
  store float %y, ptr %q
  ret void
}

; CHECK-LABEL: @all_channels_need_no_load(
; CHECK: dxil.buffer_store {{.+}}, %arg1, %arg2, %arg1, %arg1 mask(15)
define void @all_channels_need_no_load(i32 %i, float %x, float %y) {
  %h = call %Colors @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Colors %h, i32 %i)
  %q = getelementptr float, ptr %p, i32 1
  store float %y, ptr %q
  store float %x, ptr %p
  ret void
}
