// RUN: dxil-opt %s --only-rule=ShaderMath,MinMax,MapIsInf,MapIsNaN,MapMaxNum,MapMinNum | FileCheck %s --implicit-check-not=' dx.'

// CHECK-LABEL: @floats_have_operations(
// CHECK-NEXT: %[[A:.+]] = dxil.saturate %arg0
// CHECK-NEXT: %[[B:.+]] = dxil.frc %[[A]]
// CHECK-NEXT: %[[C:.+]] = dxil.rsqrt %[[B]]
// CHECK-NEXT: %[[D:.+]] = dxil.legacy_f32_to_f16 %[[C]]
// CHECK-NEXT: dxil.legacy_f16_to_f32 %[[D]]
llvm.func @floats_have_operations(%x: f32) -> f32 {
  %a = dx.saturate %x : (f32) -> f32
  %b = dx.frac %a : (f32) -> f32
  %c = dx.rsqrt %b : (f32) -> f32
  %d = dx.legacyf32tof16 %c : (f32) -> i32
  %e = dx.legacyf16tof32 %d : (i32) -> f32
  llvm.return %e : f32
}

// CHECK-LABEL: @a_double_keeps_its_digits(
// CHECK:     %[[X:.+]] = dxil.make_double %arg0, %arg1
// CHECK-NOT: dxil.frc
// CHECK:     llvm.fsub %[[X]], %{{.+}} : f64
// CHECK:     %[[R:.+]] = llvm.fdiv %{{.+}} : f64
// CHECK:     llvm.return %[[R]]
llvm.func @a_double_keeps_its_digits(%low: i32, %high: i32) -> f64 {
  %x = dx.asdouble %low, %high : (i32, i32) -> f64
  %a = dx.frac %x : (f64) -> f64
  %b = dx.rsqrt %a : (f64) -> f64
  llvm.return %b : f64
}

// CHECK-LABEL: @angles_are_scaled(
// CHECK: %[[TO:.+]] = llvm.mlir.constant(57.29578{{.*}} : f32)
// CHECK: llvm.fmul %arg0, %[[TO]]
// CHECK: %[[BACK:.+]] = llvm.mlir.constant(0.01745329{{.*}} : f32)
// CHECK: llvm.fmul %{{.+}}, %[[BACK]]
llvm.func @angles_are_scaled(%x: f32) -> f32 {
  %a = dx.degrees %x : (f32) -> f32
  %b = dx.radians %a : (f32) -> f32
  llvm.return %b : f32
}

// CHECK-LABEL: @step_is_one_at_the_edge(
// CHECK-DAG: %[[BELOW:.+]] = llvm.fcmp "olt" %arg1, %arg0
// CHECK-DAG: %[[ZERO:.+]] = llvm.mlir.constant(0.0
// CHECK-DAG: %[[ONE:.+]] = llvm.mlir.constant(1.0
// CHECK:     llvm.select %[[BELOW]], %[[ZERO]], %[[ONE]]
llvm.func @step_is_one_at_the_edge(%edge: f32, %x: f32) -> f32 {
  %r = dx.step %edge, %x : (f32, f32) -> f32
  llvm.return %r : f32
}

// CHECK-LABEL: @lerp_keeps_its_flags(
// CHECK-NEXT: %[[SPAN:.+]] = llvm.fsub %arg1, %arg0 {fastmathFlags = #llvm.fastmath<fast>}
// CHECK-NEXT: %[[PART:.+]] = llvm.fmul %arg2, %[[SPAN]] {fastmathFlags = #llvm.fastmath<fast>}
// CHECK-NEXT: llvm.fadd %arg0, %[[PART]] {fastmathFlags = #llvm.fastmath<fast>}
llvm.func @lerp_keeps_its_flags(%x: f32, %y: f32, %w: f32) -> f32 {
  %r = dx.lerp %x, %y, %w {fastmathFlags = #llvm.fastmath<fast>} : (f32, f32, f32) -> f32
  llvm.return %r : f32
}

// CHECK-LABEL: @classes(
// CHECK-NEXT: dxil.is_inf %arg0
// CHECK-NEXT: dxil.is_nan %arg0
llvm.func @classes(%x: f32) -> i1 {
  %inf = dx.isinf %x : (f32) -> i1
  %nan = dx.isnan %x : (f32) -> i1
  %r = llvm.or %inf, %nan : i1
  llvm.return %r : i1
}

// CHECK-LABEL: @clamps_raise_and_then_lower(
// CHECK-NEXT: %[[A:.+]] = dxil.fmax %arg0, %arg1
// CHECK-NEXT: dxil.fmin %[[A]], %arg2
// CHECK:      %[[B:.+]] = dxil.imax %{{.+}}, %arg3
// CHECK-NEXT: %[[C:.+]] = dxil.imin %[[B]], %arg4
// CHECK-NEXT: %[[D:.+]] = dxil.umax %[[C]], %arg3
// CHECK-NEXT: dxil.umin %[[D]], %arg4
llvm.func @clamps_raise_and_then_lower(%x: f32, %low: f32, %high: f32, %first: i32, %last: i32) -> i32 {
  %a = dx.nclamp %x, %low, %high : (f32, f32, f32) -> f32
  %b = llvm.fptosi %a : f32 to i32
  %c = dx.sclamp %b, %first, %last : (i32, i32, i32) -> i32
  %d = dx.uclamp %c, %first, %last : (i32, i32, i32) -> i32
  llvm.return %d : i32
}

// CHECK-LABEL: @sign_is_a_difference_of_comparisons(
// CHECK: %[[ABOVE:.+]] = llvm.fcmp "olt" %[[ZERO:.+]], %arg0
// CHECK: %[[PLUS:.+]] = llvm.zext %[[ABOVE]]
// CHECK: %[[BELOW:.+]] = llvm.fcmp "olt" %arg0, %[[ZERO]]
// CHECK: %[[MINUS:.+]] = llvm.zext %[[BELOW]]
// CHECK: %[[SIGN:.+]] = llvm.sub %[[PLUS]], %[[MINUS]]
// CHECK: llvm.icmp "slt" %[[SIGN]],
llvm.func @sign_is_a_difference_of_comparisons(%x: f64) -> i32 {
  %a = dx.sign %x : (f64) -> i32
  %b = dx.sign %a : (i32) -> i32
  llvm.return %b : i32
}

// CHECK-LABEL: @legal_integers_have_operations(
// CHECK-NEXT: dxil.imad %arg0, %arg1, %arg2
// CHECK-NEXT: dxil.umad
// CHECK-NEXT: dxil.firstbit_lo %{{.+}} : i64
// CHECK-NEXT: dxil.firstbit_hi
// CHECK-NEXT: dxil.firstbit_shi
llvm.func @legal_integers_have_operations(%x: i64, %y: i64, %z: i64) -> i32 {
  %a = dx.imad %x, %y, %z : (i64, i64, i64) -> i64
  %b = dx.umad %a, %y, %z : (i64, i64, i64) -> i64
  %c = dx.firstbitlow %b : (i64) -> i32
  %d = dx.firstbituhigh %c : (i32) -> i32
  %e = dx.firstbitshigh %d : (i32) -> i32
  llvm.return %e : i32
}

// CHECK-LABEL: @narrow_mad_is_arithmetic(
// CHECK-NEXT: %[[P:.+]] = llvm.mul %arg0, %arg1 : i8
// CHECK-NEXT: %[[S:.+]] = llvm.add %[[P]], %arg2
// CHECK-NEXT: %[[Q:.+]] = llvm.mul %[[S]], %arg1
// CHECK-NEXT: llvm.add %[[Q]], %arg2
llvm.func @narrow_mad_is_arithmetic(%x: i8, %y: i8, %z: i8) -> i8 {
  %a = dx.imad %x, %y, %z : (i8, i8, i8) -> i8
  %b = dx.umad %a, %y, %z : (i8, i8, i8) -> i8
  llvm.return %b : i8
}

// CHECK-LABEL: @narrow_scans_give_minus_one_for_nothing(
// CHECK-DAG: %[[EMPTY:.+]] = llvm.icmp "eq" %arg0,
// CHECK-DAG: %[[NONE:.+]] = llvm.mlir.constant(-1 : i32)
// CHECK:     llvm.select %[[EMPTY]], %[[NONE]],
// CHECK:     %[[SIGN:.+]] = llvm.ashr %arg0,
// CHECK:     %[[UNLIKE:.+]] = llvm.xor %arg0, %[[SIGN]]
// CHECK:     llvm.icmp "eq" %[[UNLIKE]],
llvm.func @narrow_scans_give_minus_one_for_nothing(%x: i8) -> i32 {
  %a = dx.firstbitlow %x : (i8) -> i32
  %b = dx.firstbitshigh %x : (i8) -> i32
  %r = llvm.add %a, %b : i32
  llvm.return %r : i32
}
