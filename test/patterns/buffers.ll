; DEFINE: %{lower} = dxil-opt %s \
; DEFINE:   --only-rule=BindResources,LoadRawWithoutOffset,Buffers,TakePart,ShareEqualValues
; RUN: %{lower} --profile=cs_6_3 --enable-16bit-types | FileCheck %s --check-prefixes=CHECK,RAW
; RUN: %{lower} --profile=cs_6_1 | FileCheck %s --check-prefixes=CHECK,OLD
; RUN: dxil-opt %s --profile=cs_6_3 --enable-16bit-types \
; RUN:   --only-rule=BindResources,StoreRawAsBuffer,DecrementCounter,StoreTypedAsWords \
; RUN:   | FileCheck %s --check-prefix=ALONE

%Floats = type target("dx.RawBuffer", <3 x float>, 1, 0)
%Bytes = type target("dx.RawBuffer", i8, 1, 0)
%Typed = type target("dx.TypedBuffer", <2 x float>, 1, 0, 0)
%Doubles = type target("dx.TypedBuffer", <2 x double>, 1, 0, 0)
%Constants = type target("dx.CBuffer", [64 x i32])

; CHECK-DAG: dxil.resource @{{.+}} register 2 count 1 {{.*}}counter
; CHECK-DAG: dxil.resource @{{.+}} typed_buffer space 0 register 5 count 1 of uint32

; CHECK-LABEL: @structured_takes_an_index_and_an_offset(
; CHECK-SAME: %[[I:.+]]: i32)
; CHECK: %[[H:.+]] = dxil.create_handle
; RAW: %[[X:[^,]+]], %[[Y:[^,]+]], {{.+}} = dxil.raw_buffer_load %[[H]], %[[I]], %{{.+}} mask(3) alignment(4) : i32
; RAW: dxil.raw_buffer_store %[[H]], %[[I]], %{{.+}}, %[[X]], %[[Y]], %[[UNDEF:[^,]+]], %[[UNDEF]] mask(3) alignment(4)
; OLD: %[[X:[^,]+]], %[[Y:[^,]+]], {{.+}} = dxil.buffer_load %[[H]], %[[I]], %{{.+}} : i32
; OLD: dxil.buffer_store %[[H]], %[[I]], %{{.+}}, %[[X]], %[[Y]], %[[UNDEF:[^,]+]], %[[UNDEF]] mask(3)
; ALONE-LABEL: @structured_takes_an_index_and_an_offset(
; ALONE: dx.resource.store.rawbuffer
define void @structured_takes_an_index_and_an_offset(i32 %i) {
  %h = call %Floats @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %loaded = call {<2 x i32>, i1} @llvm.dx.resource.load.rawbuffer(%Floats %h, i32 %i, i32 0)
  %x = extractvalue {<2 x i32>, i1} %loaded, 0
  call void @llvm.dx.resource.store.rawbuffer(%Floats %h, i32 %i, i32 4, <2 x i32> %x)
  ret void
}

; CHECK-LABEL: @an_offset_beside_a_byte_address_is_not_dropped(
; CHECK: dx.resource.store.rawbuffer
define void @an_offset_beside_a_byte_address_is_not_dropped(i32 %i) {
  %h = call %Bytes @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  call void @llvm.dx.resource.store.rawbuffer(%Bytes %h, i32 %i, i32 4, i32 %i)
  ret void
}

; CHECK-LABEL: @byte_address_has_no_offset_and_gives_a_status(
; CHECK-SAME: %[[I:.+]]: i32)
; CHECK: %[[UNDEF:.+]] = dxil.undef : i32
; CHECK: %[[STATUS:[^ ]+]] = dxil.{{(raw_)?}}buffer_load %{{.+}}, %[[I]], %[[UNDEF]]
; CHECK: %[[MAPPED:.+]] = dxil.check_access_fully_mapped %[[STATUS]]
; CHECK: llvm.return %[[MAPPED]]
define i1 @byte_address_has_no_offset_and_gives_a_status(i32 %i) {
  %h = call %Bytes @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %loaded = call {float, i1} @llvm.dx.resource.load.rawbuffer(%Bytes %h, i32 %i, i32 poison)
  %mapped = extractvalue {float, i1} %loaded, 1
  ret i1 %mapped
}

; CHECK-LABEL: @counters_go_either_way(
; CHECK: dxil.buffer_update_counter %{{.+}} step(1)
; CHECK: dxil.buffer_update_counter %{{.+}} step(-1)
; ALONE-LABEL: @counters_go_either_way(
; ALONE: dx.resource.updatecounter
; ALONE: dxil.buffer_update_counter %{{.+}} step(-1)
define void @counters_go_either_way() {
  %up = call %Floats @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %down = call %Floats @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  call i32 @llvm.dx.resource.updatecounter(%Floats %up, i8 1)
  call i32 @llvm.dx.resource.updatecounter(%Floats %down, i8 -1)
  ret void
}

; CHECK-LABEL: @typed_store_fills_all_channels(
; CHECK: %[[X:[^,]+]], %[[Y:[^,]+]], {{.+}} = dxil.buffer_load %[[H:[^,]+]], %[[I:[^,]+]], %[[UNDEF:.+]] : f32
; CHECK: dxil.buffer_store %[[H]], %[[I]], %[[UNDEF]], %[[X]], %[[Y]], %[[X]], %[[X]] mask(15)
; ALONE-LABEL: @typed_store_fills_all_channels(
; ALONE: dx.resource.store.typedbuffer {{.+}}, vector<2xf32>)
define void @typed_store_fills_all_channels(i32 %i, i32 %j) {
  %marked = call i32 @llvm.dx.resource.nonuniformindex(i32 %j)
  %h = call %Typed @llvm.dx.resource.handlefrombinding(i32 1, i32 0, i32 4, i32 %marked, ptr null)
  %loaded = call {<2 x float>, i1} @llvm.dx.resource.load.typedbuffer(%Typed %h, i32 %i)
  %x = extractvalue {<2 x float>, i1} %loaded, 0
  call void @llvm.dx.resource.store.typedbuffer(%Typed %h, i32 %i, <2 x float> %x)
  ret void
}

; CHECK-LABEL: @typed_double_is_two_words(
; CHECK: %[[X:[^,]+]], %[[Y:[^,]+]], %[[Z:[^,]+]], %[[W:[^,]+]], {{.+}} = dxil.buffer_load {{.+}} : i32
; CHECK-DAG: dx.asdouble %[[X]], %[[Y]]
; CHECK-DAG: dx.asdouble %[[Z]], %[[W]]
; CHECK-COUNT-2: dx.splitdouble
; CHECK: dxil.buffer_store {{.+}} mask(15) : i32
define void @typed_double_is_two_words(i32 %i) {
  %h = call %Doubles @llvm.dx.resource.handlefrombinding(i32 0, i32 5, i32 1, i32 0, ptr null)
  %loaded = call {<2 x double>, i1} @llvm.dx.resource.load.typedbuffer(%Doubles %h, i32 %i)
  %x = extractvalue {<2 x double>, i1} %loaded, 0
  call void @llvm.dx.resource.store.typedbuffer(%Doubles %h, i32 %i, <2 x double> %x)
  ret void
}

; CHECK-LABEL: @a_row_has_the_type_of_its_scalars(
; CHECK-DAG: %{{.+}}:2 = dxil.cbuffer_load_legacy {{.+}} : f64
; CHECK-DAG: %{{.+}}:4 = dxil.cbuffer_load_legacy {{.+}} : i32
; CHECK-DAG: %{{.+}}:8 = dxil.cbuffer_load_legacy {{.+}} : f16
define void @a_row_has_the_type_of_its_scalars(i32 %row) {
  %h = call %Constants @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %doubles = call {double, double} @llvm.dx.resource.load.cbufferrow.2(%Constants %h, i32 %row)
  %ints = call {i32, i32, i32, i32} @llvm.dx.resource.load.cbufferrow.4(%Constants %h, i32 %row)
  %halves = call {half, half, half, half, half, half, half, half}
      @llvm.dx.resource.load.cbufferrow.8(%Constants %h, i32 %row)
  %a = extractvalue {double, double} %doubles, 1
  %b = extractvalue {i32, i32, i32, i32} %ints, 3
  %c = extractvalue {half, half, half, half, half, half, half, half} %halves, 7
  call void @use(double %a, i32 %b, half %c)
  ret void
}

; CHECK-LABEL: @more_than_four_lanes_wait_to_be_cut(
; CHECK: dx.resource.load.rawbuffer {{.+}}vector<5xf32>
define <5 x float> @more_than_four_lanes_wait_to_be_cut(i32 %i) {
  %h = call %Floats @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %loaded = call {<5 x float>, i1} @llvm.dx.resource.load.rawbuffer(%Floats %h, i32 %i, i32 0)
  %x = extractvalue {<5 x float>, i1} %loaded, 0
  ret <5 x float> %x
}

declare void @use(double, i32, half)
