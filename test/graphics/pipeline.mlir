// The pipeline takes the options of the command line.

// RUN: dxil-opt %s -o %t.dxil --pass-pipeline='builtin.module(dxil-legalize{profile=ps_6_0 entry=shade \
// RUN:   inputs="A, uint B" outputs=SV_Target early-depth-stencil})'
// RUN: dxil-opt %s -o %t.flags.dxil --legalize --profile=ps_6_0 --entry=shade \
// RUN:   --inputs='A, uint B' --outputs=SV_Target --early-depth-stencil
// RUN: cmp %t.dxil %t.flags.dxil

llvm.func @shade(%a: f32, %b: i32) -> f32 {
  llvm.return %a : f32
}
