// The pipeline, bytecode and separate steps give what the tool gives.
// RUN: %kernel %s --group-size=8,2 --shared-size=4 --wave-size=16 -o %t.tool.dxil
// RUN: dxil-opt %s -o %t.pipeline.dxil \
// RUN:   --pass-pipeline='builtin.module(dxil-legalize{profile=cs_6_6 kernel=k group-size=8,2 shared-size=4 wave-size=16})'
// RUN: cmp %t.tool.dxil %t.pipeline.dxil
// RUN: mlir-opt %s --emit-bytecode -o %t.mlirbc
// RUN: %kernel %t.mlirbc --group-size=8,2 --wave-size=16 -o %t.bytecode.dxil
// RUN: cmp %t.tool.dxil %t.bytecode.dxil
// RUN: dxil-translate --import-dx --profile=cs_6_6 --group-size=8,2 --wave-size=16 %s -o %t.imported.mlir
// RUN: %kernel %t.imported.mlir -o %t.steps.dxil
// RUN: cmp %t.tool.dxil %t.steps.dxil
// RUN: dxil-opt %t.tool.dxil | FileCheck %s
// CHECK: dxil.entry @k compute threads [8, 2, 1] wave_size [16]
gpu.module @kernels {
  gpu.func @k(%out: memref<?xindex>) kernel {
    %i = gpu.global_id x
    %groups = gpu.grid_dim y
    memref.store %groups, %out[%i] : memref<?xindex>
    gpu.return
  }
}
