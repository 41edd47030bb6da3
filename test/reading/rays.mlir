// A ray-tracing library keeps its subobjects, and the types of parameters that nothing uses.
// RUN: %round-trip %s
// RUN: FileCheck %s < %t/read.mlir
// RUN: FileCheck %s --check-prefix=LLVM < %t/read.ll

// CHECK-DAG: dxil.entry @reject anyhit {attributeSize = 8 : i32, payloadSize = 4 : i32}
// CHECK-DAG: dxil.payload !Payload access [8195]
// CHECK: dxil.trace_ray {{.*}} : !dxil.ptr<!Payload>
// CHECK: dxil.func @reject({{.*}}!Payload{{.*}}!Hit
// CHECK-NEXT: dxil.ignore_hit
// CHECK-NEXT: dxil.unreachable
// CHECK: dxil.subobject "Glass" hit_group numbers [0] names ["reject", "", ""]
// CHECK: dxil.subobject "Sizes" shader_config numbers [4, 8]
// LLVM: define void @reject(ptr noalias captures(none) %0, ptr %1)
// LLVM: !{ptr @reject, null, %Payload undef, %Hit undef}
!payload = !dxil.ptr<!dxil.struct<"Payload", f32>>
!hit = !dxil.ptr<!dxil.struct<"Hit", vector<2xf32>>>
module attributes {dxil.target = #dxil.target<lib_6_6, validator_1_8>} {
  dxil.resource @Scene srv acceleration_structure space 0 register 0 count 1 of sint32
  dxil.entry @start raygeneration
  dxil.entry @reject anyhit {attributeSize = 8 : i32, payloadSize = 4 : i32}
  dxil.payload !dxil.struct<"Payload", f32> access [8195]
  dxil.func @start() {
    %zero = dxil.constant 0 : i32
    %one = dxil.constant 1.0 : f32
    %payload = dxil.alloca align 4 : !payload
    %created = dxil.create_handle_for_lib @Scene[%zero]
    %scene = dxil.annotate_handle %created as @Scene
    %x = dxil.dispatch_rays_index component(0)
    dxil.trace_ray %scene, %zero, %x, %zero, %zero, %zero, %one, %one, %one, %one, %one, %one, %one, %one, %payload : !payload
    dxil.return
  }
  dxil.func @reject(%payload: !payload {llvm.noalias, llvm.nocapture}, %hit: !hit) {
    dxil.ignore_hit
    dxil.unreachable
  }
  dxil.subobject "Glass" hit_group numbers [0] names ["reject", "", ""]
  dxil.subobject "Sizes" shader_config numbers [4, 8]
}
