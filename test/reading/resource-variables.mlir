// A library's resources are variables. One for an endless range is past the limit on memory, but takes none.
// RUN: %round-trip %s
// RUN: FileCheck %s < %t/read.mlir
// RUN: FileCheck %s --check-prefix=LLVM < %t/read.ll

// CHECK: dxil.addressof @Views
// CHECK: dxil.getelementptr {{.*}} {dxil.non_uniform}
// CHECK: dxil.create_handle_from_value
// LLVM: @Views = external constant [4294967295 x %View]
// LLVM: getelementptr {{.*}} @Views, {{.*}} !dx.nonuniform
!view = !dxil.struct<"View", f32>
!views = !dxil.array<4294967295 x !view>
module attributes {dxil.target = #dxil.target<lib_6_3, validator_1_8>} {
  dxil.resource @Views cbuffer constants space 0 register 0 count -1 {size = 4 : i32, variableType = !views}
  dxil.func @scale_of(%i: i32) -> f32 {
    %zero = dxil.constant 0 : i32
    %views = dxil.addressof @Views : !dxil.ptr<!views>
    %place = dxil.getelementptr %views[%zero, %i] {dxil.non_uniform} : !dxil.ptr<!views> to !dxil.ptr<!view>
    %view = dxil.load %place align 4 : !dxil.ptr<!view>
    %handle = dxil.create_handle_from_value %view : !view
    %row:4 = dxil.cbuffer_load_legacy %handle, %zero : f32
    dxil.return %row#0 : f32
  }
}
