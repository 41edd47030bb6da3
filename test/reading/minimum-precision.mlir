// Values of minimum precision do not become native 16-bit ones.
// RUN: %round-trip %s
// RUN: FileCheck %s < %t/read.mlir
// RUN: FileCheck %s --check-prefix=LLVM < %t/read.ll

// CHECK: module attributes {dxil.min_precision, dxil.target = #dxil.target<ps_6_0, validator_1_8>}
// CHECK: dxil.cbuffer_load_legacy {{.*}} : 4 x f16
// CHECK: dxil.fmul fast {{.*}} : f16
// LLVM: %dx.types.CBufRet.f16 = type { half, half, half, half }
#target = #dxil.element<name = "SV_Target", indices = [0], type = float16, columns = 1, row = 0, column = 0, system = target>
module attributes {dxil.min_precision, dxil.target = #dxil.target<ps_6_0, validator_1_8>} {
  dxil.resource @Tint cbuffer constants space 0 register 0 count 1 {size = 16 : i32}
  dxil.entry @main pixel {outputs = [#target]}
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %tint = dxil.create_handle @Tint[%zero]
    %row:4 = dxil.cbuffer_load_legacy %tint, %zero : 4 x f16
    %x = dxil.fmul fast %row#0, %row#3 : f16
    dxil.store_output %zero, %x element(0) column(0) : f16
    dxil.return
  }
}
