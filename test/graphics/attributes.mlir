// RUN: dxil-opt --legalize --profile=vs_6_0 --split-input-file --verify-diagnostics %s \
// RUN:   | %python %S/Inputs/signature.py | FileCheck %s

// CHECK: in POSITION0 float32 0.xyzw
// CHECK-NEXT: in SV_InstanceID0 uint32 1.x
// CHECK-NEXT: out SV_Position0 float32 0.xyzw
// CHECK-NEXT: out INSTANCE0 uint32 1.x constant
!placed = !llvm.struct<(vector<4xf32>, i32)>
llvm.func @place(%position: vector<4xf32> {dx.semantic = "POSITION"}, %id: i32 {dx.semantic = "SV_InstanceID"})
    -> (!placed {dx.semantic = "SV_Position, uint INSTANCE"}) {
  %0 = llvm.mlir.poison : !placed
  %1 = llvm.insertvalue %position, %0[0] : !placed
  %2 = llvm.insertvalue %id, %1[1] : !placed
  llvm.return %2 : !placed
}

// -----

// expected-error @below {{parameter 1 needs a string 'dx.semantic'}}
llvm.func @place(%x: f32, %y: f32 {dx.semantic = "Y"}) {
  llvm.return
}

// -----

llvm.func @first(%x: f32 {dx.semantic = "X"}) {
  llvm.return
}
// expected-error @below {{several functions have semantics; choose one with --entry}}
llvm.func @second(%x: f32 {dx.semantic = "X"}) {
  llvm.return
}
