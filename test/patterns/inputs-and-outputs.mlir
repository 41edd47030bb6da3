// RUN: dxil-opt %s --only-rule=InputsAndOutputs | FileCheck %s
// RUN: dxil-opt %s --only-rule=MapLoadInput,StoreChosenTarget,StoreSignedOutput \
// RUN:   | FileCheck %s --check-prefix=ALONE
// RUN: dxil-opt %s --only-rule=MapStoreOutput | FileCheck %s --check-prefix=PLAIN
// RUN: dxil-opt %s --only-rule=StoreKnownTarget,StoreUnsignedOutput | FileCheck %s --check-prefix=KNOWN

#floats = #dxil.element<name = "A", indices = [0, 1], type = float32, columns = 3>
#signed = #dxil.element<name = "B", indices = [0], type = sint16, columns = 1>
#unsigned = #dxil.element<name = "C", indices = [0], type = uint16, columns = 1>
#half = #dxil.element<name = "D", indices = [0], type = float16, columns = 1>
#bool = #dxil.element<name = "E", indices = [0], type = bool, columns = 1>

llvm.func @use(...)

// CHECK-LABEL: @a_row_moves_by_columns(
// CHECK: %[[Y:.+]] = dxil.load_input %arg0, %{{.+}} element(0) column(1) : f32
// CHECK: %[[Z:.+]] = dxil.load_input %arg0, %{{.+}} element(0) column(2) : f32
// CHECK: dxil.store_output %arg0, %[[Y]] element(0) column(1) : f32
// CHECK: dxil.store_output %arg0, %[[Z]] element(0) column(2) : f32
// ALONE-LABEL: @a_row_moves_by_columns(
// ALONE: dx.load.input.row
// ALONE: dx.store.output.row
llvm.func @a_row_moves_by_columns(%row: i32) attributes {dx.inputs = [#floats], dx.outputs = [#floats]} {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %y = llvm.mlir.constant(1 : i8) : i8
  %v = dx.load.input.row %0, %row, %y, %0 : (i32, i32, i8, i32) -> vector<2xf32>
  dx.store.output.row %0, %row, %y, %v : (i32, i32, i8, vector<2xf32>) -> ()
  llvm.return
}

// CHECK-LABEL: @a_column_must_be_known(
// CHECK-NOT: {{ dxil\.}}
// CHECK: llvm.return
llvm.func @a_column_must_be_known(%column: i8) attributes {dx.inputs = [#floats], dx.outputs = [#floats]} {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %v = dx.load.input.row %0, %0, %column, %0 : (i32, i32, i8, i32) -> vector<2xf32>
  dx.store.output.row %0, %0, %column, %v : (i32, i32, i8, vector<2xf32>) -> ()
  llvm.return
}

// CHECK-LABEL: @small_types_travel_as_words(
// CHECK: %[[WORD:.+]] = dxil.load_input {{.+}} element(0) column(0) : i32
// CHECK: %[[SHORT:.+]] = llvm.trunc %[[WORD]] : i32 to i16
// CHECK: %[[FLOAT:.+]] = dxil.load_input {{.+}} element(2) column(0) : f32
// CHECK: %[[HALF:.+]] = llvm.fptrunc %[[FLOAT]] : f32 to f16
// CHECK: %[[FLAG:.+]] = dxil.load_input {{.+}} element(3) column(0) : i32
// CHECK: %[[BOOL:.+]] = llvm.icmp "ne" %[[FLAG]],
// CHECK: %[[A:.+]] = llvm.sext %[[SHORT]]
// CHECK: dxil.store_output %{{.+}}, %[[A]] element(0)
// CHECK: %[[B:.+]] = llvm.zext %[[SHORT]]
// CHECK: dxil.store_output %{{.+}}, %[[B]] element(1)
// CHECK: %[[C:.+]] = llvm.fpext %[[HALF]]
// CHECK: dxil.store_output %{{.+}}, %[[C]] element(2)
// CHECK: %[[D:.+]] = llvm.zext %[[BOOL]]
// CHECK: dxil.store_output %{{.+}}, %[[D]] element(3)
// ALONE-LABEL: @small_types_travel_as_words(
// ALONE: llvm.sext
// ALONE-NOT: llvm.sext
// KNOWN-LABEL: @small_types_travel_as_words(
// KNOWN: dx.store.output.row {{.+}} i16) -> ()
// KNOWN: llvm.zext
llvm.func @small_types_travel_as_words() attributes {
    dx.inputs = [#signed, #unsigned, #half, #bool], dx.outputs = [#signed, #unsigned, #half, #bool]} {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %2 = llvm.mlir.constant(2 : i32) : i32
  %3 = llvm.mlir.constant(3 : i32) : i32
  %x = llvm.mlir.constant(0 : i8) : i8
  %short = dx.load.input.row %0, %0, %x, %0 : (i32, i32, i8, i32) -> i16
  %half = dx.load.input.row %2, %0, %x, %0 : (i32, i32, i8, i32) -> f16
  %bool = dx.load.input.row %3, %0, %x, %0 : (i32, i32, i8, i32) -> i1
  dx.store.output.row %0, %0, %x, %short : (i32, i32, i8, i16) -> ()
  dx.store.output.row %1, %0, %x, %short : (i32, i32, i8, i16) -> ()
  dx.store.output.row %2, %0, %x, %half : (i32, i32, i8, f16) -> ()
  dx.store.output.row %3, %0, %x, %bool : (i32, i32, i8, i1) -> ()
  llvm.return
}

// CHECK-LABEL: @each_target_is_an_element(
// CHECK: dxil.store_output %{{.+}}, %arg1 element(1) column(0)
// CHECK-NEXT: %[[N0:.+]] = llvm.mlir.constant(0 : i32)
// CHECK-NEXT: llvm.icmp "eq" %arg0, %[[N0]]
// CHECK-NEXT: llvm.cond_br
// CHECK: dxil.store_output %{{.+}}, %arg1 element(0) column(0)
// CHECK: %[[N1:.+]] = llvm.mlir.constant(1 : i32)
// CHECK-NEXT: llvm.icmp "eq" %arg0, %[[N1]]
// CHECK-NEXT: llvm.cond_br
// CHECK: dxil.store_output %{{.+}}, %arg1 element(1) column(0)
// CHECK: dxil.store_output %{{.+}}, %arg1 element(2) column(0)
// ALONE-LABEL: @each_target_is_an_element(
// ALONE-COUNT-4: dx.store.output.row
// PLAIN-LABEL: @each_target_is_an_element(
// PLAIN-COUNT-2: dx.store.output.row
// PLAIN-NEXT: dxil.store_output
// KNOWN-LABEL: @each_target_is_an_element(
// KNOWN: dxil.store_output
// KNOWN-COUNT-2: dx.store.output.row
llvm.func @each_target_is_an_element(%row: i32, %value: f32) attributes {dx.outputs = [
    #dxil.element<name = "SV_Target", indices = [0, 1], type = float32, columns = 1, system = target>,
    #dxil.element<name = "SV_Depth", indices = [0], type = float32, columns = 1, system = depth>]} {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %x = llvm.mlir.constant(0 : i8) : i8
  dx.store.output.row %0, %1, %x, %value : (i32, i32, i8, f32) -> ()
  dx.store.output.row %0, %row, %x, %value : (i32, i32, i8, f32) -> ()
  dx.store.output.row %1, %0, %x, %value : (i32, i32, i8, f32) -> ()
  llvm.return
}

// Of these, only the sample's index keeps its place in the signature.
// CHECK-LABEL: @some_values_have_an_operation(
// CHECK: dxil.coverage
// CHECK-NEXT: dxil.inner_coverage
// CHECK-NEXT: dxil.sample_index
// CHECK-NEXT: dxil.view_id
// CHECK-NEXT: dxil.start_vertex_location
// CHECK-NEXT: dxil.start_instance_location
// CHECK: dxil.load_input {{.+}} element(1) column(0)
// CHECK-NEXT: dxil.coverage
// CHECK-NEXT: dxil.sample_index
// ALONE-LABEL: @some_values_have_an_operation(
// ALONE-COUNT-6: dx.load.input.row
llvm.func @some_values_have_an_operation() attributes {dx.inputs = [
    #dxil.element<name = "SV_Coverage", indices = [0], type = uint32, columns = 1, system = coverage>,
    #dxil.element<name = "SV_InnerCoverage", indices = [0], type = uint32, columns = 1, system = inner_coverage>,
    #dxil.element<name = "SV_SampleIndex", indices = [0], type = uint32, columns = 1, system = sample_index>,
    #dxil.element<name = "SV_ViewID", indices = [0], type = uint32, columns = 1, system = view_id>,
    #dxil.element<name = "SV_StartVertexLocation", indices = [0], type = sint32, columns = 1, system = start_vertex_location>,
    #dxil.element<name = "SV_StartInstanceLocation", indices = [0], type = uint32, columns = 1, system = start_instance_location>,
    #bool]} {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %2 = llvm.mlir.constant(2 : i32) : i32
  %3 = llvm.mlir.constant(3 : i32) : i32
  %4 = llvm.mlir.constant(4 : i32) : i32
  %5 = llvm.mlir.constant(5 : i32) : i32
  %6 = llvm.mlir.constant(6 : i32) : i32
  %x = llvm.mlir.constant(0 : i8) : i8
  %a = dx.load.input.row %0, %0, %x, %0 : (i32, i32, i8, i32) -> i32
  %b = dx.load.input.row %1, %0, %x, %0 : (i32, i32, i8, i32) -> i32
  %c = dx.load.input.row %2, %0, %x, %0 : (i32, i32, i8, i32) -> i32
  %d = dx.load.input.row %3, %0, %x, %0 : (i32, i32, i8, i32) -> i32
  %e = dx.load.input.row %4, %0, %x, %0 : (i32, i32, i8, i32) -> i32
  %f = dx.load.input.row %5, %0, %x, %0 : (i32, i32, i8, i32) -> i32
  %g = dx.load.input.row %6, %0, %x, %0 : (i32, i32, i8, i32) -> i32
  %h = dx.coverage : () -> i32
  %i = dx.sample.index : () -> i32
  llvm.call @use(%a, %b, %c, %d, %e, %f, %g, %h, %i) vararg(!llvm.func<void (...)>)
    : (i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ()
  llvm.return
}

// CHECK-LABEL: @a_wrong_type_stays(
// CHECK-NOT: {{ dxil\.}}
// CHECK: llvm.return
llvm.func @a_wrong_type_stays(%row: i32, %value: i32) attributes {
    dx.inputs = [
      #dxil.element<name = "SV_Coverage", indices = [0], type = uint32, columns = 1, system = coverage>,
      #dxil.element<name = "SV_InnerCoverage", indices = [0], type = uint32, columns = 1, system = inner_coverage>,
      #dxil.element<name = "SV_SampleIndex", indices = [0], type = uint32, columns = 1, system = sample_index>,
      #dxil.element<name = "SV_ViewID", indices = [0], type = uint32, columns = 1, system = view_id>,
      #dxil.element<name = "SV_StartVertexLocation", indices = [0], type = sint32, columns = 1, system = start_vertex_location>,
      #dxil.element<name = "SV_StartInstanceLocation", indices = [0], type = uint32, columns = 1, system = start_instance_location>],
    dx.outputs = [#dxil.element<name = "SV_Target", indices = [0, 1], type = float32, columns = 1, system = target>]} {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %2 = llvm.mlir.constant(2 : i32) : i32
  %3 = llvm.mlir.constant(3 : i32) : i32
  %4 = llvm.mlir.constant(4 : i32) : i32
  %5 = llvm.mlir.constant(5 : i32) : i32
  %x = llvm.mlir.constant(0 : i8) : i8
  %a = dx.load.input.row %0, %0, %x, %0 : (i32, i32, i8, i32) -> f32
  %b = dx.load.input.row %1, %0, %x, %0 : (i32, i32, i8, i32) -> f32
  %c = dx.load.input.row %2, %0, %x, %0 : (i32, i32, i8, i32) -> f32
  %d = dx.load.input.row %3, %0, %x, %0 : (i32, i32, i8, i32) -> f32
  %e = dx.load.input.row %4, %0, %x, %0 : (i32, i32, i8, i32) -> f32
  %f = dx.load.input.row %5, %0, %x, %0 : (i32, i32, i8, i32) -> f32
  llvm.call @use(%a, %b, %c, %d, %e, %f) vararg(!llvm.func<void (...)>) : (f32, f32, f32, f32, f32, f32) -> ()
  dx.store.output.row %0, %row, %x, %value : (i32, i32, i8, i32) -> ()
  llvm.return
}
