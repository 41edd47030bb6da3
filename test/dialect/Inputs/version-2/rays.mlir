!Hit = !dxil.struct<"Hit", vector<2xf32>>
!Payload = !dxil.struct<"Payload", f32>
module attributes {dxil.target = #dxil.target<lib_6_6, validator_1_8>} {
  dxil.resource @Scene srv acceleration_structure space 0 register 0 count 1 of sint32
  dxil.entry @start raygeneration
  dxil.entry @reject anyhit {attributeSize = 8 : i32, payloadSize = 4 : i32}
  dxil.payload !Payload access [8195]
  dxil.func @start() {
    %0 = dxil.constant 0 : i32
    %1 = dxil.constant 1.000000e+00 : f32
    %2 = dxil.alloca align 4 : !dxil.ptr<!Payload>
    %3 = dxil.create_handle_for_lib @Scene[%0]
    %4 = dxil.annotate_handle %3 as @Scene
    %5 = dxil.dispatch_rays_index component(0)
    dxil.trace_ray %4, %0, %5, %0, %0, %0, %1, %1, %1, %1, %1, %1, %1, %1, %2 : !dxil.ptr<!Payload>
    dxil.return
  }
  dxil.func @reject(%arg0: !dxil.ptr<!Payload> {llvm.noalias, llvm.nocapture}, %arg1: !dxil.ptr<!Hit>) {
    dxil.ignore_hit
    dxil.unreachable
  }
  dxil.subobject "Glass" hit_group numbers [0] names ["reject", "", ""]
  dxil.subobject "Sizes" shader_config numbers [4, 8]
}

