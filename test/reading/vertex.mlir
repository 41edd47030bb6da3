// A vertex shader keeps its signatures.
// RUN: %round-trip %s
// RUN: FileCheck %s < %t/read.mlir
// RUN: FileCheck %s --check-prefix=LLVM < %t/read.ll

// CHECK: dxil.entry @main vertex {{.*}}name = "OFFSET", indices = [0, 1]{{.*}}name = "SV_Position"
// CHECK: dxil.load_input {{.*}} element(0) column(1) : f32
// CHECK-COUNT-4: dxil.store_output
// LLVM: call float @dx.op.loadInput.f32(i32 4, i32 0, i32 1, i8 1, i32 undef)
#offset = #dxil.element<name = "OFFSET", indices = [0, 1], type = float32, columns = 2, row = 0, column = 0>
#position = #dxil.element<name = "SV_Position", indices = [0], type = float32, columns = 4, row = 0, column = 0, system = position, interpolation = noperspective>
module attributes {dxil.target = #dxil.target<vs_6_0, validator_1_8>} {
  dxil.entry @main vertex {inputs = [#offset], outputs = [#position]}
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %one = dxil.constant 1.0 : f32
    %u = dxil.undef : i32
    %row = dxil.constant 1 : i32
    %x = dxil.load_input %row, %u element(0) column(1) : f32
    dxil.store_output %zero, %x element(0) column(0) : f32
    dxil.store_output %zero, %x element(0) column(1) : f32
    dxil.store_output %zero, %x element(0) column(2) : f32
    dxil.store_output %zero, %one element(0) column(3) : f32
    dxil.return
  }
}
