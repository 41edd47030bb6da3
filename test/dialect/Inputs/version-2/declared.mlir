module attributes {dx.normalized, dxil.target = #dxil.target<ps_6_0, validator_1_0>, llvm.data_layout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64", llvm.module_asm = [], llvm.target_triple = "dxilv1.0-pc-shadermodel6.0-pixel"} {
  llvm.func @main() attributes {dx.inputs = [#dxil.element<name = "INDEX", indices = [0], type = uint32, columns = 1>, #dxil.element<name = "TEXCOORD", indices = [4, 5], type = float32, columns = 2, row = 7, column = 2, interpolation = centroid>], dx.outputs = [#dxil.element<name = "SV_Target", indices = [1, 2], type = float32, columns = 2, row = 1, column = 0, system = target>, #dxil.element<name = "SV_StencilRef", indices = [0], type = uint32, columns = 1, system = stencil_ref>], passthrough = [["hlsl.shader", "pixel"]]} {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(0 : i8) : i8
    %2 = llvm.mlir.poison : i32
    %3 = llvm.mlir.constant(1 : i32) : i32
    %4 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %5 = dx.load.input.row %0, %0, %1, %2 : (i32, i32, i8, i32) -> i32
    %6 = dx.load.input.row %3, %5, %1, %2 : (i32, i32, i8, i32) -> vector<2xf32>
    %7 = llvm.extractelement %6[%3 : i32] : vector<2xf32>
    %8 = llvm.fcmp "olt" %7, %4 : f32
    dx.discard %8 : (i1) -> ()
    %9 = dx.ddx.coarse %7 {fastmathFlags = #llvm.fastmath<fast>} : (f32) -> f32
    %10 = llvm.insertelement %9, %6[%3 : i32] : vector<2xf32>
    dx.store.output.row %0, %3, %1, %10 : (i32, i32, i8, vector<2xf32>) -> ()
    %11 = dx.sample.index  : () -> i32
    dx.store.output.row %3, %0, %1, %11 : (i32, i32, i8, i32) -> ()
    llvm.return
  }
}
