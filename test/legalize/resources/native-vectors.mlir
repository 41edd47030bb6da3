// RUN: dxil-opt --legalize --profile=lib_6_9 %s -o %t.dxil
// RUN: dxil-opt --legalize --profile=lib_6_9 %s | FileCheck %s

!flat = !llvm.target<"dx.Texture", f32, 0, 0, 0, 2>

// A 2D texture has no depth, so no lane may hold it even for a moment.
// CHECK-LABEL: @a_vector_of_dimensions_skips_the_depth(
// CHECK: %{{[^,]+}}, %{{[^,]+}}, %[[DEPTH:[^,]+]], %[[LEVELS:[^ ]+]] = dxil.get_dimensions
// CHECK-NOT: %[[DEPTH]]
// CHECK: dxil.insertelement {{.*}}%[[LEVELS]]
llvm.func @a_vector_of_dimensions_skips_the_depth(%level: i32) -> vector<3xi32> {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %name = llvm.mlir.zero : !llvm.ptr
  %t = dx.resource.handlefrombinding %0, %0, %1, %0, %name : (i32, i32, i32, i32, !llvm.ptr) -> !flat
  %size = dx.resource.getdimensions.levels.xy %t, %level : (!flat, i32) -> vector<3xi32>
  llvm.return %size : vector<3xi32>
}
