// DEFINE: %{bind} = BindResources,WholeElements,LowerResourceAccesses
// DEFINE: %{tidy} = TakePart,SplitByLane,Simplify,ShareEqualValues
// RUN: dxil-opt %s --only-rule=%{bind},Textures,%{tidy} | FileCheck %s
// RUN: dxil-opt %s --only-rule=%{bind},LoadWritableSample,StoreFirstSample,StoreTexelAsWords \
// RUN:   | FileCheck %s --check-prefix=ALONE

!flat = !llvm.target<"dx.Texture", vector<4xf32>, 0, 0, 0, 2>
!slices = !llvm.target<"dx.Texture", vector<4xf32>, 0, 0, 0, 7>
!cube = !llvm.target<"dx.Texture", vector<4xf32>, 0, 0, 0, 5>
!written = !llvm.target<"dx.Texture", f32, 1, 0, 0, 6>
!longs = !llvm.target<"dx.Texture", i64, 1, 0, 0, 2>
!samples = !llvm.target<"dx.MSTexture", f32, 1, 4, 0, 3>
!sampler = !llvm.target<"dx.Sampler", 0>
!f2 = vector<2xf32>
!f3 = vector<3xf32>
!i2 = vector<2xi32>

// CHECK-DAG: dxil.resource @{{.+}} sampler state space 0 register 0 count 1{{( .sourceName = "".)?$}}
// CHECK-DAG: dxil.resource @{{.+}} sampler state space 0 register 1 count 1 {comparison
// CHECK-DAG: dxil.resource @{{.+}} uav texture_2d_ms {{.+}}samples = 4

llvm.func @use(f32)

// CHECK-LABEL: @a_slice_takes_no_offset(
// CHECK-DAG: %[[N0:.+]] = llvm.mlir.constant(0 : i32)
// CHECK-DAG: %[[N1:.+]] = llvm.mlir.constant(1 : i32)
// CHECK-DAG: %[[N2:.+]] = llvm.mlir.constant(2 : i32)
// CHECK-DAG: %[[C0:.+]] = llvm.extractelement %arg0[%[[N0]] :
// CHECK-DAG: %[[C1:.+]] = llvm.extractelement %arg0[%[[N1]] :
// CHECK-DAG: %[[C2:.+]] = llvm.extractelement %arg0[%[[N2]] :
// CHECK-DAG: %[[O0:.+]] = llvm.extractelement %arg2[%[[N0]] :
// CHECK-DAG: %[[O1:.+]] = llvm.extractelement %arg2[%[[N1]] :
// CHECK-DAG: %[[NO:.+]] = dxil.undef : i32
// CHECK: dxil.texture_load %{{.+}}, %arg1, %[[C0]], %[[C1]], %[[C2]], %[[O0]], %[[O1]], %[[NO]] : f32
// ALONE-LABEL: @a_slice_takes_no_offset(
// ALONE: dx.resource.load.level
llvm.func @a_slice_takes_no_offset(%c: vector<3xi32>, %level: i32, %offset: !i2) -> f32 {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %name = llvm.mlir.zero : !llvm.ptr
  %t = dx.resource.handlefrombinding %0, %1, %1, %0, %name : (i32, i32, i32, i32, !llvm.ptr) -> !slices
  %x = dx.resource.load.level %t, %c, %level, %offset : (!slices, vector<3xi32>, i32, !i2) -> f32
  llvm.return %x : f32
}

// CHECK-LABEL: @a_writable_texture_has_no_level_and_adds_its_offset(
// CHECK-DAG: %[[N0:.+]] = llvm.mlir.constant(0 : i32)
// CHECK-DAG: %[[N1:.+]] = llvm.mlir.constant(1 : i32)
// CHECK-DAG: %[[C0:.+]] = llvm.extractelement %arg0[%[[N0]] :
// CHECK-DAG: %[[C1:.+]] = llvm.extractelement %arg0[%[[N1]] :
// CHECK-DAG: %[[NO:.+]] = dxil.undef : i32
// CHECK-DAG: %[[MOVED:.+]] = llvm.add %[[C0]], %arg1
// CHECK: %[[X:[^,]+]], {{.+}} = dxil.texture_load %{{.+}}, %[[NO]], %[[MOVED]], %[[C1]], %[[NO]], %[[NO]], %[[NO]], %[[NO]]
// CHECK: dxil.texture_store %{{.+}}, %[[C0]], %[[C1]], %[[NO]], %[[X]], %[[X]], %[[X]], %[[X]] mask(15)
// ALONE-LABEL: @a_writable_texture_has_no_level_and_adds_its_offset(
// ALONE: dx.resource.load.level
// ALONE: dx.store_texel {{.+}}, f32)
llvm.func @a_writable_texture_has_no_level_and_adds_its_offset(%c: !i2, %offset: i32) {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %name = llvm.mlir.zero : !llvm.ptr
  %t = dx.resource.handlefrombinding %0, %0, %1, %0, %name : (i32, i32, i32, i32, !llvm.ptr) -> !written
  %x = dx.resource.load.level %t, %c, %0, %offset : (!written, !i2, i32, i32) -> f32
  %p = dx.resource.getpointer %t, %c : (!written, !i2) -> !llvm.ptr
  llvm.store %x, %p : f32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @a_multisampled_texture_is_read_and_written_by_sample(
// CHECK-DAG: %[[N0:.+]] = llvm.mlir.constant(0 : i32)
// CHECK: dxil.texture_load %{{.+}}, %arg1,
// CHECK: dxil.texture_store_sample {{.+}}, %[[N0]] mask(15)
// ALONE-LABEL: @a_multisampled_texture_is_read_and_written_by_sample(
// ALONE: dxil.texture_load
// ALONE: dxil.texture_store_sample
llvm.func @a_multisampled_texture_is_read_and_written_by_sample(%c: !i2, %sample: i32) {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %2 = llvm.mlir.constant(2 : i32) : i32
  %name = llvm.mlir.zero : !llvm.ptr
  %t = dx.resource.handlefrombinding %0, %2, %1, %0, %name : (i32, i32, i32, i32, !llvm.ptr) -> !samples
  %x = dx.resource.load.level %t, %c, %sample, %0 : (!samples, !i2, i32, i32) -> f32
  %p = dx.resource.getpointer %t, %c : (!samples, !i2) -> !llvm.ptr
  llvm.store %x, %p : f32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @a_long_texel_is_two_words(
// CHECK: dxil.texture_load {{.+}} : i32
// CHECK: llvm.mul {{.+}} : i64
// CHECK: dxil.texture_store {{.+}} : i32
llvm.func @a_long_texel_is_two_words(%c: !i2) {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %name = llvm.mlir.zero : !llvm.ptr
  %t = dx.resource.handlefrombinding %0, %1, %1, %0, %name : (i32, i32, i32, i32, !llvm.ptr) -> !longs
  %p = dx.resource.getpointer %t, %c : (!longs, !i2) -> !llvm.ptr
  %x = llvm.load %p : !llvm.ptr -> i64
  %square = llvm.mul %x, %x : i64
  llvm.store %square, %p : i64, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @levels_are_the_fourth_dimension(
// CHECK-DAG: %[[N0:.+]] = llvm.mlir.constant(0 : i32)
// CHECK: %{{[^,]+}}, %[[HEIGHT:[^,]+]], {{.+}} = dxil.get_dimensions %{{.+}}, %[[N0]]
// CHECK: %[[LEVELS:[^ ]+]] = dxil.get_dimensions %{{.+}}, %[[HEIGHT]]
// CHECK: llvm.return %[[LEVELS]]
llvm.func @levels_are_the_fourth_dimension() -> i32 {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %name = llvm.mlir.zero : !llvm.ptr
  %t = dx.resource.handlefrombinding %0, %0, %1, %0, %name : (i32, i32, i32, i32, !llvm.ptr) -> !flat
  %2 = llvm.mlir.constant(2 : i32) : i32
  %size = dx.resource.getdimensions.xy %t : (!flat) -> !i2
  %height = llvm.extractelement %size[%1 : i32] : !i2
  %all = dx.resource.getdimensions.levels.xy %t, %height : (!flat, i32) -> vector<3xi32>
  %levels = llvm.extractelement %all[%2 : i32] : vector<3xi32>
  llvm.return %levels : i32
}

// CHECK-LABEL: @a_writable_texture_has_one_size(
// CHECK-DAG: %[[NO:.+]] = dxil.undef : i32
// CHECK: dxil.get_dimensions %{{.+}}, %[[NO]]
llvm.func @a_writable_texture_has_one_size() -> i32 {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %name = llvm.mlir.zero : !llvm.ptr
  %t = dx.resource.handlefrombinding %0, %0, %1, %0, %name : (i32, i32, i32, i32, !llvm.ptr) -> !written
  %width = dx.resource.getdimensions.x %t : (!written) -> i32
  llvm.return %width : i32
}

// CHECK-LABEL: @the_offset_comes_first_and_the_clamp_last(
// CHECK-DAG: %[[N0:.+]] = llvm.mlir.constant(0 : i32)
// CHECK-DAG: %[[N1:.+]] = llvm.mlir.constant(1 : i32)
// CHECK-DAG: %[[C0:.+]] = llvm.extractelement %arg0[%[[N0]] :
// CHECK-DAG: %[[C1:.+]] = llvm.extractelement %arg0[%[[N1]] :
// CHECK-DAG: %[[NO:.+]] = dxil.undef : i32
// CHECK-DAG: %[[NOF:.+]] = dxil.undef : f32
// CHECK: dxil.sample %{{[^,]+}}, %{{[^,]+}}, %[[C0]], %[[C1]], %[[NOF]], %[[NOF]], %arg1, %arg1, %[[NO]], %[[NOF]] : f32
// CHECK: dxil.sample %{{[^,]+}}, %{{[^,]+}}, %[[C0]], %[[C1]], %[[NOF]], %[[NOF]], %arg1, %arg1, %[[NO]], %arg3 : f32
// CHECK: dxil.sample_bias %{{[^,]+}}, %{{[^,]+}}, %[[C0]], %[[C1]], %[[NOF]], %[[NOF]], %arg1, %arg1, %[[NO]], %arg2, %[[NOF]] : f32
// CHECK: dxil.sample_bias %{{[^,]+}}, %{{[^,]+}}, %[[C0]], %[[C1]], %[[NOF]], %[[NOF]], %arg1, %arg1, %[[NO]], %arg2, %arg3 : f32
// CHECK: dxil.sample_level %{{[^,]+}}, %{{[^,]+}}, %[[C0]], %[[C1]], %[[NOF]], %[[NOF]], %arg1, %arg1, %[[NO]], %arg2 : f32
// CHECK: dxil.sample_grad %{{[^,]+}}, %{{[^,]+}}, %[[C0]], %[[C1]], %[[NOF]], %[[NOF]], %arg1, %arg1, %[[NO]], %[[C0]], %[[C1]], %[[NOF]], %arg2, %arg2, %[[NOF]], %[[NOF]] : f32
// CHECK: dxil.sample_grad %{{[^,]+}}, %{{[^,]+}}, %[[C0]], %[[C1]], %[[NOF]], %[[NOF]], %arg1, %arg1, %[[NO]], %[[C0]], %[[C1]], %[[NOF]], %arg2, %arg2, %[[NOF]], %arg3 : f32
// CHECK: dxil.texture_gather %{{[^,]+}}, %{{[^,]+}}, %[[C0]], %[[C1]], %[[NOF]], %[[NOF]], %arg1, %arg1, %arg4 : f32
llvm.func @the_offset_comes_first_and_the_clamp_last(%c: !f2, %o: i32, %a: f32, %clamp: f32, %channel: i32) {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %name = llvm.mlir.zero : !llvm.ptr
  %t = dx.resource.handlefrombinding %0, %0, %1, %0, %name : (i32, i32, i32, i32, !llvm.ptr) -> !flat
  %s = dx.resource.handlefrombinding %0, %0, %1, %0, %name : (i32, i32, i32, i32, !llvm.ptr) -> !sampler
  %r0 = dx.resource.sample %t, %s, %c, %o : (!flat, !sampler, !f2, i32) -> f32
  llvm.call @use(%r0) : (f32) -> ()
  %r1 = dx.resource.sample.clamp %t, %s, %c, %o, %clamp : (!flat, !sampler, !f2, i32, f32) -> f32
  llvm.call @use(%r1) : (f32) -> ()
  %r2 = dx.resource.samplebias %t, %s, %c, %a, %o : (!flat, !sampler, !f2, f32, i32) -> f32
  llvm.call @use(%r2) : (f32) -> ()
  %r3 = dx.resource.samplebias.clamp %t, %s, %c, %a, %o, %clamp : (!flat, !sampler, !f2, f32, i32, f32) -> f32
  llvm.call @use(%r3) : (f32) -> ()
  %r4 = dx.resource.samplelevel %t, %s, %c, %a, %o : (!flat, !sampler, !f2, f32, i32) -> f32
  llvm.call @use(%r4) : (f32) -> ()
  %r5 = dx.resource.samplegrad %t, %s, %c, %c, %a, %o : (!flat, !sampler, !f2, !f2, f32, i32) -> f32
  llvm.call @use(%r5) : (f32) -> ()
  %r6 = dx.resource.samplegrad.clamp %t, %s, %c, %c, %a, %o, %clamp : (!flat, !sampler, !f2, !f2, f32, i32, f32) -> f32
  llvm.call @use(%r6) : (f32) -> ()
  %r7 = dx.resource.gather %t, %s, %c, %channel, %o : (!flat, !sampler, !f2, i32, i32) -> f32
  llvm.call @use(%r7) : (f32) -> ()
  llvm.return
}

// CHECK-LABEL: @comparisons_make_a_comparison_sampler(
// CHECK-DAG: %[[N0:.+]] = llvm.mlir.constant(0 : i32)
// CHECK-DAG: %[[N1:.+]] = llvm.mlir.constant(1 : i32)
// CHECK-DAG: %[[C0:.+]] = llvm.extractelement %arg0[%[[N0]] :
// CHECK-DAG: %[[C1:.+]] = llvm.extractelement %arg0[%[[N1]] :
// CHECK-DAG: %[[NO:.+]] = dxil.undef : i32
// CHECK-DAG: %[[NOF:.+]] = dxil.undef : f32
// CHECK: dxil.sample_cmp %{{[^,]+}}, %{{[^,]+}}, %[[C0]], %[[C1]], %[[NOF]], %[[NOF]], %arg1, %arg1, %[[NO]], %arg2, %[[NOF]] : f32
// CHECK: dxil.sample_cmp %{{[^,]+}}, %{{[^,]+}}, %[[C0]], %[[C1]], %[[NOF]], %[[NOF]], %arg1, %arg1, %[[NO]], %arg2, %arg3 : f32
// CHECK: dxil.sample_cmp_level_zero %{{[^,]+}}, %{{[^,]+}}, %[[C0]], %[[C1]], %[[NOF]], %[[NOF]], %arg1, %arg1, %[[NO]], %arg2 : f32
// CHECK: dxil.texture_gather_cmp %{{[^,]+}}, %{{[^,]+}}, %[[C0]], %[[C1]], %[[NOF]], %[[NOF]], %arg1, %arg1, %arg4, %arg2 : f32
llvm.func @comparisons_make_a_comparison_sampler(%c: !f2, %o: i32, %a: f32, %clamp: f32, %channel: i32) {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %name = llvm.mlir.zero : !llvm.ptr
  %t = dx.resource.handlefrombinding %0, %0, %1, %0, %name : (i32, i32, i32, i32, !llvm.ptr) -> !flat
  %s = dx.resource.handlefrombinding %0, %1, %1, %0, %name : (i32, i32, i32, i32, !llvm.ptr) -> !sampler
  %r0 = dx.resource.samplecmp %t, %s, %c, %a, %o : (!flat, !sampler, !f2, f32, i32) -> f32
  llvm.call @use(%r0) : (f32) -> ()
  %r1 = dx.resource.samplecmp.clamp %t, %s, %c, %a, %o, %clamp : (!flat, !sampler, !f2, f32, i32, f32) -> f32
  llvm.call @use(%r1) : (f32) -> ()
  %r2 = dx.resource.samplecmplevelzero %t, %s, %c, %a, %o : (!flat, !sampler, !f2, f32, i32) -> f32
  llvm.call @use(%r2) : (f32) -> ()
  %r3 = dx.resource.gather.cmp %t, %s, %c, %a, %channel, %o : (!flat, !sampler, !f2, f32, i32, i32) -> f32
  llvm.call @use(%r3) : (f32) -> ()
  llvm.return
}

// CHECK-LABEL: @a_cube_has_three_directions_and_no_offset(
// CHECK-DAG: %[[N0:.+]] = llvm.mlir.constant(0 : i32)
// CHECK-DAG: %[[N1:.+]] = llvm.mlir.constant(1 : i32)
// CHECK-DAG: %[[N2:.+]] = llvm.mlir.constant(2 : i32)
// CHECK-DAG: %[[C0:.+]] = llvm.extractelement %arg0[%[[N0]] :
// CHECK-DAG: %[[C1:.+]] = llvm.extractelement %arg0[%[[N1]] :
// CHECK-DAG: %[[C2:.+]] = llvm.extractelement %arg0[%[[N2]] :
// CHECK-DAG: %[[NO:.+]] = dxil.undef : i32
// CHECK-DAG: %[[NOF:.+]] = dxil.undef : f32
// CHECK-DAG: %[[TRUE:.+]] = llvm.mlir.constant(true)
// CHECK-DAG: %[[FALSE:.+]] = llvm.mlir.constant(false)
// CHECK-DAG: dxil.calculate_lod {{.+}}, %[[C0]], %[[C1]], %[[C2]], %[[TRUE]]
// CHECK-DAG: dxil.calculate_lod {{.+}}, %[[C0]], %[[C1]], %[[C2]], %[[FALSE]]
// CHECK-DAG: dxil.sample_level {{.+}}, %[[C2]], %[[NOF]], %[[NO]], %[[NO]], %[[NO]],
llvm.func @a_cube_has_three_directions_and_no_offset(%c: !f3) -> f32 {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %2 = llvm.mlir.constant(2 : i32) : i32
  %name = llvm.mlir.zero : !llvm.ptr
  %t = dx.resource.handlefrombinding %0, %2, %1, %0, %name : (i32, i32, i32, i32, !llvm.ptr) -> !cube
  %s = dx.resource.handlefrombinding %0, %0, %1, %0, %name : (i32, i32, i32, i32, !llvm.ptr) -> !sampler
  %low = dx.resource.calculate.lod %t, %s, %c : (!cube, !sampler, !f3) -> f32
  %any = dx.resource.calculate.lod.unclamped %t, %s, %c : (!cube, !sampler, !f3) -> f32
  %level = llvm.fadd %low, %any : f32
  %x = dx.resource.samplelevel %t, %s, %c, %level, %0 : (!cube, !sampler, !f3, f32, i32) -> f32
  llvm.return %x : f32
}

// CHECK-LABEL: @later_spellings_mean_the_same(
// CHECK: %[[TEXEL:[^,]+]], {{.+}} = dxil.texture_load %{{.+}}, %arg1, {{.+}} : f32
// CHECK: dxil.texture_store {{.+}}, %[[TEXEL]], %[[TEXEL]], %[[TEXEL]], %[[TEXEL]]
llvm.func @later_spellings_mean_the_same(%c: !i2, %sample: i32) {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %8 = llvm.mlir.constant(8 : i32) : i32
  %9 = llvm.mlir.constant(9 : i32) : i32
  %name = llvm.mlir.zero : !llvm.ptr
  %from = dx.resource.handlefrombinding %0, %8, %1, %0, %name : (i32, i32, i32, i32, !llvm.ptr) -> !samples
  %to = dx.resource.handlefrombinding %0, %9, %1, %0, %name : (i32, i32, i32, i32, !llvm.ptr) -> !written
  %x = dx.resource.load.ms %from, %c, %sample, %0 : (!samples, !i2, i32, i32) -> f32
  dx.resource.store.texture %to, %c, %x : (!written, !i2, f32) -> ()
  llvm.return
}
