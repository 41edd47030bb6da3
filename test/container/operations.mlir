// Every operation has a syntax, an export and an encoding. With Microsoft's
// tools at hand, they also confirm each function's name and signature.

// RUN: dxil-opt %s | dxil-opt - --emit=llvm | opt -passes=verify -S | FileCheck %s
// RUN: dxil-opt %s -o %t.dxil
// RUN: %if dxv %{ dxc -dumpbin %t.dxil | FileCheck %s %}

module attributes {dxil.target = #dxil.target<cs_6_9, native_16bit>} {
  dxil.resource @constants cbuffer constants space 0 register 1 count 1 {size = 32 : i32}
  dxil.resource @records uav structured_buffer space 1 register 1 count 1 {alignment = 8 : i32, counter, size = 24 : i32}
  dxil.resource @image srv texture_2d space 2 register 1 count 1 of float32 {components = 4 : i32}
  dxil.resource @target uav texture_2d space 3 register 1 count 1 of unorm32 {globallyCoherent}
  dxil.resource @samples uav texture_2d_ms space 4 register 1 count 1 of float32
  dxil.resource @plain sampler state space 5 register 1 count 1
  dxil.resource @comparing sampler state space 6 register 1 count 1 {comparison}
  dxil.entry @main compute threads [2, 2, 1]

  dxil.func @main() {
    %b = dxil.constant true
    %i = dxil.constant 1 : i32
    %l = dxil.constant 1 : i64
    %h = dxil.constant 1.0 : f16
    %f = dxil.constant 1.0 : f32
    %d = dxil.constant 1.0 : f64
    %v = dxil.constant dense<[1.0, 2.0, 3.0]> : vector<3xf32>
    %u = dxil.undef : i32
    %n = dxil.undef : f32

    // CHECK: @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 1, i32 0, i8 2 }, i32 1, i1 false)
    %new_constants = dxil.create_handle_from_binding @constants[%i]
    // CHECK: @dx.op.annotateHandle(i32 216, {{.+}} { i32 13, i32 32 })
    %constants = dxil.annotate_handle %new_constants as @constants
    // CHECK: @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 1, i32 1, i8 1 }, i32 1, i1 false)
    %new_records = dxil.create_handle_from_binding @records[%i]
    // CHECK: @dx.op.annotateHandle(i32 216, {{.+}} { i32 37644, i32 24 })
    %records = dxil.annotate_handle %new_records as @records
    // CHECK: @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 1, i32 2, i8 0 }, i32 1, i1 false)
    %new_image = dxil.create_handle_from_binding @image[%i]
    // CHECK: @dx.op.annotateHandle(i32 216, {{.+}} { i32 2, i32 1033 })
    %image = dxil.annotate_handle %new_image as @image
    // CHECK: @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 1, i32 3, i8 1 }, i32 1, i1 false)
    %new_target = dxil.create_handle_from_binding @target[%i]
    // CHECK: @dx.op.annotateHandle(i32 216, {{.+}} { i32 20482, i32 270 })
    %target = dxil.annotate_handle %new_target as @target
    // CHECK: @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 1, i32 4, i8 1 }, i32 1, i1 false)
    %new_samples = dxil.create_handle_from_binding @samples[%i]
    // CHECK: @dx.op.annotateHandle(i32 216, {{.+}} { i32 4099, i32 265 })
    %samples = dxil.annotate_handle %new_samples as @samples
    // CHECK: @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 1, i32 5, i8 3 }, i32 1, i1 false)
    %new_plain = dxil.create_handle_from_binding @plain[%i]
    // CHECK: @dx.op.annotateHandle(i32 216, {{.+}} { i32 14, i32 0 })
    %plain = dxil.annotate_handle %new_plain as @plain
    // CHECK: @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 1, i32 1, i32 6, i8 3 }, i32 1, i1 false)
    %new_comparing = dxil.create_handle_from_binding @comparing[%i]
    // CHECK: @dx.op.annotateHandle(i32 216, {{.+}} { i32 32782, i32 0 })
    %comparing = dxil.annotate_handle %new_comparing as @comparing

    // CHECK: @dx.op.unary.f32(i32 6,
    dxil.fabs %f : f32
    // CHECK: @dx.op.unary.f32(i32 7,
    dxil.saturate %f : f32
    // CHECK: @dx.op.unary.f32(i32 12,
    dxil.cos %f : f32
    // CHECK: @dx.op.unary.f32(i32 13,
    dxil.sin %f : f32
    // CHECK: @dx.op.unary.f32(i32 14,
    dxil.tan %f : f32
    // CHECK: @dx.op.unary.f32(i32 15,
    dxil.acos %f : f32
    // CHECK: @dx.op.unary.f32(i32 16,
    dxil.asin %f : f32
    // CHECK: @dx.op.unary.f32(i32 17,
    dxil.atan %f : f32
    // CHECK: @dx.op.unary.f32(i32 18,
    dxil.hcos %f : f32
    // CHECK: @dx.op.unary.f32(i32 19,
    dxil.hsin %f : f32
    // CHECK: @dx.op.unary.f32(i32 20,
    dxil.htan %f : f32
    // CHECK: @dx.op.unary.f32(i32 21,
    dxil.exp %f : f32
    // CHECK: @dx.op.unary.f32(i32 22,
    dxil.frc %f : f32
    // CHECK: @dx.op.unary.f32(i32 23,
    dxil.log %f : f32
    // CHECK: @dx.op.unary.f32(i32 24,
    dxil.sqrt %f : f32
    // CHECK: @dx.op.unary.f32(i32 25,
    dxil.rsqrt %f : f32
    // CHECK: @dx.op.unary.f32(i32 26,
    dxil.round_ne %f : f32
    // CHECK: @dx.op.unary.f32(i32 27,
    dxil.round_ni %f : f32
    // CHECK: @dx.op.unary.f32(i32 28,
    dxil.round_pi %f : f32
    // CHECK: @dx.op.unary.f32(i32 29,
    dxil.round_z %f : f32
    // CHECK: @dx.op.unary.f32(i32 83,
    dxil.deriv_coarse_x %f : f32
    // CHECK: @dx.op.unary.f32(i32 84,
    dxil.deriv_coarse_y %f : f32
    // CHECK: @dx.op.unary.f32(i32 85,
    dxil.deriv_fine_x %f : f32
    // CHECK: @dx.op.unary.f32(i32 86,
    dxil.deriv_fine_y %f : f32
    // CHECK: @dx.op.unary.v3f32(i32 6,
    dxil.fabs %v : vector<3xf32>
    // CHECK: @dx.op.unary.i64(i32 30,
    dxil.bfrev %l : i64
    // CHECK: @dx.op.isSpecialFloat.f16(i32 8,
    dxil.is_nan %h : f16
    // CHECK: @dx.op.isSpecialFloat.f16(i32 9,
    dxil.is_inf %h : f16
    // CHECK: @dx.op.isSpecialFloat.f16(i32 10,
    dxil.is_finite %h : f16
    // CHECK: @dx.op.isSpecialFloat.v3f32(i32 11,
    dxil.is_normal %v : vector<3xf32>
    // CHECK: @dx.op.unaryBits.i64(i32 31,
    dxil.countbits %l : i64
    // CHECK: @dx.op.unaryBits.i64(i32 32,
    dxil.firstbit_lo %l : i64
    // CHECK: @dx.op.unaryBits.i64(i32 33,
    dxil.firstbit_hi %l : i64
    // CHECK: @dx.op.unaryBits.i64(i32 34,
    dxil.firstbit_shi %l : i64
    // CHECK: @dx.op.binary.f64(i32 35,
    dxil.fmax %d, %d : f64
    // CHECK: @dx.op.binary.f64(i32 36,
    dxil.fmin %d, %d : f64
    // CHECK: @dx.op.binary.i32(i32 37,
    dxil.imax %i, %i : i32
    // CHECK: @dx.op.binary.i32(i32 38,
    dxil.imin %i, %i : i32
    // CHECK: @dx.op.binary.i32(i32 39,
    dxil.umax %i, %i : i32
    // CHECK: @dx.op.binary.i32(i32 40,
    dxil.umin %i, %i : i32
    // CHECK: @dx.op.binaryWithTwoOuts.i32(i32 41,
    dxil.imul %i, %i : i32
    // CHECK: @dx.op.binaryWithTwoOuts.i32(i32 42,
    dxil.umul %i, %i : i32
    // CHECK: @dx.op.binaryWithCarryOrBorrow.i32(i32 44,
    dxil.uaddc %i, %i : i32
    // CHECK: @dx.op.binaryWithCarryOrBorrow.i32(i32 45,
    dxil.usubb %i, %i : i32
    // CHECK: @dx.op.tertiary.f16(i32 46,
    dxil.fmad %h, %h, %h : f16
    // CHECK: @dx.op.tertiary.f64(i32 47,
    dxil.fma %d, %d, %d : f64
    // CHECK: @dx.op.tertiary.i32(i32 48,
    dxil.imad %i, %i, %i : i32
    // CHECK: @dx.op.tertiary.i32(i32 49,
    dxil.umad %i, %i, %i : i32
    // CHECK: @dx.op.tertiary.i32(i32 50,
    dxil.msad %i, %i, %i : i32
    // CHECK: @dx.op.tertiary.i32(i32 51,
    dxil.ibfe %i, %i, %i : i32
    // CHECK: @dx.op.tertiary.i32(i32 52,
    dxil.ubfe %i, %i, %i : i32
    // CHECK: @dx.op.quaternary.i32(i32 53,
    dxil.bfi %i, %i, %i, %i : i32
    // CHECK: @dx.op.dot2.f32(i32 54,
    dxil.dot2 %f, %f, %f, %f : f32
    // CHECK: @dx.op.dot3.f32(i32 55,
    dxil.dot3 %f, %f, %f, %f, %f, %f : f32
    // CHECK: @dx.op.dot4.f32(i32 56,
    dxil.dot4 %f, %f, %f, %f, %f, %f, %f, %f : f32
    // CHECK: @dx.op.dot2AddHalf.f32(i32 162,
    dxil.dot2_add_half %f, %h, %h, %h, %h : f32
    // CHECK: @dx.op.dot4AddPacked.i32(i32 163,
    dxil.dot4_add_i8_packed %i, %i, %i : i32
    // CHECK: @dx.op.dot4AddPacked.i32(i32 164,
    dxil.dot4_add_u8_packed %i, %i, %i : i32
    // CHECK: @dx.op.makeDouble.f64(i32 101,
    dxil.make_double %i, %i
    // CHECK: @dx.op.splitDouble.f64(i32 102,
    dxil.split_double %d : f64
    // CHECK: @dx.op.legacyF32ToF16(i32 130,
    dxil.legacy_f32_to_f16 %f
    // CHECK: @dx.op.legacyF16ToF32(i32 131,
    dxil.legacy_f16_to_f32 %i
    // CHECK: @dx.op.threadId.i32(i32 93, i32 1)
    dxil.thread_id %i
    // CHECK: @dx.op.groupId.i32(i32 94,
    dxil.group_id %i
    // CHECK: @dx.op.threadIdInGroup.i32(i32 95,
    dxil.thread_id_in_group %i
    // CHECK: @dx.op.flattenedThreadIdInGroup.i32(i32 96)
    dxil.flattened_thread_id_in_group
    // CHECK: @dx.op.barrier(i32 80, i32 9)
    dxil.barrier mode(9)
    // CHECK: @dx.op.waveIsFirstLane(i32 110)
    dxil.wave_is_first_lane
    // CHECK: @dx.op.waveGetLaneIndex(i32 111)
    dxil.wave_get_lane_index
    // CHECK: @dx.op.waveGetLaneCount(i32 112)
    dxil.wave_get_lane_count
    // CHECK: @dx.op.waveAnyTrue(i32 113, i1 true)
    dxil.wave_any_true %b
    // CHECK: @dx.op.waveAllTrue(i32 114, i1 true)
    dxil.wave_all_true %b
    // CHECK: @dx.op.waveActiveBallot(i32 116, i1 true)
    dxil.wave_active_ballot %b
    // CHECK: @dx.op.waveAllOp(i32 135, i1 true)
    dxil.wave_all_bit_count %b
    // CHECK: @dx.op.wavePrefixOp(i32 136, i1 true)
    dxil.wave_prefix_bit_count %b
    // CHECK: @dx.op.waveActiveAllEqual.i1(i32 115,
    dxil.wave_active_all_equal %b : i1
    // CHECK: @dx.op.waveReadLaneAt.v3f32(i32 117,
    dxil.wave_read_lane_at %v, %i : vector<3xf32>
    // CHECK: @dx.op.waveReadLaneFirst.f64(i32 118,
    dxil.wave_read_lane_first %d : f64
    // CHECK: @dx.op.waveActiveOp.i32(i32 119, i32 1, i8 3, i8 1)
    dxil.wave_active_op %i kind(max) sign(unsigned) : i32
    // CHECK: @dx.op.waveActiveBit.i32(i32 120, i32 1, i8 2)
    dxil.wave_active_bit %i kind(xor) : i32
    // CHECK: @dx.op.wavePrefixOp.i32(i32 121, i32 1, i8 1, i8 0)
    dxil.wave_prefix_op %i kind(product) sign(signed) : i32
    // CHECK: @dx.op.quadReadLaneAt.i32(i32 122,
    dxil.quad_read_lane_at %i, %i : i32
    // CHECK: @dx.op.quadOp.i32(i32 123, i32 1, i8 2)
    dxil.quad_op %i across(diagonal) : i32
    // CHECK: dx.types.CBufRet.f16.8 @dx.op.cbufferLoadLegacy.f16(i32 59,
    dxil.cbuffer_load_legacy %constants, %i : f16
    // CHECK: dx.types.CBufRet.f64 @dx.op.cbufferLoadLegacy.f64(i32 59,
    dxil.cbuffer_load_legacy %constants, %i : f64
    // CHECK: dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68,
    dxil.buffer_load %records, %i, %i : i32
    // CHECK: @dx.op.bufferStore.i32(i32 69,
    dxil.buffer_store %records, %i, %i, %i, %u, %u, %u mask(1) : i32
    // CHECK: @dx.op.rawBufferLoad.i64(i32 139, {{.+}}, i8 3, i32 8)
    dxil.raw_buffer_load %records, %i, %i mask(3) alignment(8) : i64
    // CHECK: @dx.op.rawBufferStore.f32(i32 140, {{.+}}, float undef, i8 3, i32 4)
    dxil.raw_buffer_store %records, %i, %i, %f, %f, %n, %n mask(3) alignment(4) : f32
    // CHECK: dx.types.ResRet.v3f32 @dx.op.rawBufferVectorLoad.v3f32(i32 303,
    dxil.raw_buffer_vector_load %records, %i, %i alignment(4) : vector<3xf32>
    // CHECK: @dx.op.rawBufferVectorStore.v3f32(i32 304,
    dxil.raw_buffer_vector_store %records, %i, %i, %v alignment(4) : vector<3xf32>
    // CHECK: @dx.op.bufferUpdateCounter(i32 70, {{.+}}, i8 -1)
    dxil.buffer_update_counter %records step(-1)
    // CHECK: @dx.op.atomicBinOp.i64(i32 78, %dx.types.Handle %{{[0-9]+}}, i32 7, i32 1,
    dxil.atomic_bin_op %records, %i, %i, %u, %l kind(umax) : i64
    // CHECK: @dx.op.atomicCompareExchange.i32(i32 79,
    dxil.atomic_compare_exchange %records, %i, %i, %u, %i, %i : i32
    // CHECK: @dx.op.getDimensions(i32 72,
    dxil.get_dimensions %image, %i
    // CHECK: @dx.op.textureStore.f32(i32 67,
    dxil.texture_store %target, %i, %i, %u, %f, %f, %f, %f mask(15) : f32
    // CHECK: @dx.op.textureStoreSample.f32(i32 225, {{.+}}, i8 15, i32 1)
    dxil.texture_store_sample %samples, %i, %i, %u, %f, %f, %f, %f, %i mask(15) : f32
    // CHECK: @dx.op.sample.f32(i32 60,
    dxil.sample %image, %plain, %f, %f, %n, %n, %u, %u, %u, %f : f32
    // CHECK: @dx.op.sampleBias.f32(i32 61,
    dxil.sample_bias %image, %plain, %f, %f, %n, %n, %u, %u, %u, %f, %n : f32
    // CHECK: @dx.op.sampleLevel.f32(i32 62,
    dxil.sample_level %image, %plain, %f, %f, %n, %n, %u, %u, %u, %f : f32
    // CHECK: @dx.op.sampleGrad.f32(i32 63,
    dxil.sample_grad %image, %plain, %f, %f, %n, %n, %u, %u, %u, %f, %f, %n, %f, %f, %n, %n : f32
    // CHECK: @dx.op.sampleCmp.f32(i32 64,
    dxil.sample_cmp %image, %comparing, %f, %f, %n, %n, %u, %u, %u, %f, %n : f32
    // CHECK: @dx.op.sampleCmpLevelZero.f32(i32 65,
    dxil.sample_cmp_level_zero %image, %comparing, %f, %f, %n, %n, %u, %u, %u, %f : f32
    // CHECK: @dx.op.textureGather.f32(i32 73,
    dxil.texture_gather %image, %plain, %f, %f, %n, %n, %u, %u, %i : f32
    // CHECK: @dx.op.textureGatherCmp.f32(i32 74,
    dxil.texture_gather_cmp %image, %comparing, %f, %f, %n, %n, %u, %u, %i, %f : f32
    // CHECK: @dx.op.calculateLOD.f32(i32 81,
    dxil.calculate_lod %image, %plain, %f, %f, %n, %b : f32
    // CHECK: %[[TEXEL:.+]] = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66,
    %texel:5 = dxil.texture_load %image, %i, %i, %i, %u, %u, %u, %u : f32
    // CHECK-NEXT: %[[STATUS:.+]] = extractvalue %dx.types.ResRet.f32 %[[TEXEL]], 4
    // CHECK-NEXT: @dx.op.checkAccessFullyMapped.i32(i32 71, i32 %[[STATUS]])
    dxil.check_access_fully_mapped %texel#4 : i32
    dxil.return
  }
}
