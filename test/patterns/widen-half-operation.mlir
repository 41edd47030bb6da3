// RUN: dxil-opt --only-rule=WidenHalfOperation --profile=lib_6_3 %s \
// RUN:   | FileCheck %s --implicit-check-not='= dxil.{{.+}} : f16'
// RUN: dxil-opt --only-rule=WidenHalfOperation --profile=lib_6_3 --enable-16bit-types %s \
// RUN:   | FileCheck %s --check-prefix=NATIVE --implicit-check-not=llvm.fpext

// CHECK-LABEL: @operands_widen_and_the_result_narrows(
// CHECK-DAG:   %[[A:.+]] = llvm.fpext %arg0 : f16 to f32
// CHECK-DAG:   %[[B:.+]] = llvm.fpext %arg1 : f16 to f32
// CHECK-DAG:   %[[C:.+]] = llvm.fpext %arg2 : f16 to f32
// CHECK-NEXT:  %[[WIDE:.+]] = dxil.fmad %[[A]], %[[B]], %[[C]] : f32
// CHECK-NEXT:  %[[R:.+]] = llvm.fptrunc %[[WIDE]] : f32 to f16
// CHECK-NEXT:  llvm.return %[[R]]
// NATIVE:      dxil.fmad %arg0, %arg1, %arg2 : f16
llvm.func @operands_widen_and_the_result_narrows(%a: f16, %b: f16, %c: f16) -> f16 {
  %0 = dxil.fmad %a, %b, %c : f16
  llvm.return %0 : f16
}

// CHECK-LABEL: @a_double_stays(
// CHECK-NEXT:  dxil.fabs %arg0 : f64
llvm.func @a_double_stays(%x: f64) -> f64 {
  %0 = dxil.fabs %x : f64
  llvm.return %0 : f64
}

// CHECK-LABEL: @arithmetic_is_on_floats(
llvm.func @arithmetic_is_on_floats(%x: f16) -> f16 {
  %0 = dxil.fabs %x : f16     // CHECK: dxil.fabs {{.+}} : f32
  %1 = dxil.saturate %0 : f16 // CHECK: dxil.saturate {{.+}} : f32
  %2 = dxil.frc %1 : f16      // CHECK: dxil.frc {{.+}} : f32
  %3 = dxil.fmax %2, %x : f16 // CHECK: dxil.fmax {{.+}} : f32
  %4 = dxil.fmin %3, %x : f16 // CHECK: dxil.fmin {{.+}} : f32
  %5 = dxil.round_ne %4 : f16 // CHECK: dxil.round_ne {{.+}} : f32
  %6 = dxil.round_ni %5 : f16 // CHECK: dxil.round_ni {{.+}} : f32
  %7 = dxil.round_pi %6 : f16 // CHECK: dxil.round_pi {{.+}} : f32
  %8 = dxil.round_z %7 : f16  // CHECK: dxil.round_z {{.+}} : f32
  llvm.return %8 : f16
}

// CHECK-LABEL: @transcendentals_are_on_floats(
llvm.func @transcendentals_are_on_floats(%x: f16) -> f16 {
  %0 = dxil.sqrt %x : f16   // CHECK: dxil.sqrt {{.+}} : f32
  %1 = dxil.rsqrt %0 : f16  // CHECK: dxil.rsqrt {{.+}} : f32
  %2 = dxil.exp %1 : f16    // CHECK: dxil.exp {{.+}} : f32
  %3 = dxil.log %2 : f16    // CHECK: dxil.log {{.+}} : f32
  %4 = dxil.sin %3 : f16    // CHECK: dxil.sin {{.+}} : f32
  %5 = dxil.cos %4 : f16    // CHECK: dxil.cos {{.+}} : f32
  %6 = dxil.tan %5 : f16    // CHECK: dxil.tan {{.+}} : f32
  %7 = dxil.asin %6 : f16   // CHECK: dxil.asin {{.+}} : f32
  %8 = dxil.acos %7 : f16   // CHECK: dxil.acos {{.+}} : f32
  %9 = dxil.atan %8 : f16   // CHECK: dxil.atan {{.+}} : f32
  %10 = dxil.hsin %9 : f16  // CHECK: dxil.hsin {{.+}} : f32
  %11 = dxil.hcos %10 : f16 // CHECK: dxil.hcos {{.+}} : f32
  %12 = dxil.htan %11 : f16 // CHECK: dxil.htan {{.+}} : f32
  llvm.return %12 : f16
}

// CHECK-LABEL: @dot_products_are_on_floats(
llvm.func @dot_products_are_on_floats(%x: f16) -> f16 {
  %0 = dxil.dot2 %x, %x, %x, %x : f16        // CHECK: dxil.dot2 {{.+}} : f32
  %1 = dxil.dot3 %0, %x, %x, %x, %x, %x : f16
                                             // CHECK: dxil.dot3 {{.+}} : f32
  %2 = dxil.dot4 %1, %x, %x, %x, %x, %x, %x, %x : f16
                                             // CHECK: dxil.dot4 {{.+}} : f32
  llvm.return %2 : f16
}

// CHECK-LABEL: @derivatives_are_on_floats(
llvm.func @derivatives_are_on_floats(%x: f16) -> f16 {
  %0 = dxil.deriv_coarse_x %x : f16 // CHECK: dxil.deriv_coarse_x {{.+}} : f32
  %1 = dxil.deriv_coarse_y %0 : f16 // CHECK: dxil.deriv_coarse_y {{.+}} : f32
  %2 = dxil.deriv_fine_x %1 : f16   // CHECK: dxil.deriv_fine_x {{.+}} : f32
  %3 = dxil.deriv_fine_y %2 : f16   // CHECK: dxil.deriv_fine_y {{.+}} : f32
  llvm.return %3 : f16
}

// CHECK-LABEL: @waves_and_quads_keep_their_kind(
llvm.func @waves_and_quads_keep_their_kind(%x: f16) -> f16 {
  %0 = dxil.wave_read_lane_first %x : f16    // CHECK: dxil.wave_read_lane_first {{.+}} : i32
  %1 = dxil.wave_active_op %0 kind(max) sign(signed) : f16
                                             // CHECK: dxil.wave_active_op {{.+}} kind(max) sign(signed) : f32
  %2 = dxil.wave_prefix_op %1 kind(product) sign(signed) : f16
                                             // CHECK: dxil.wave_prefix_op {{.+}} kind(product) sign(signed) : f32
  %3 = dxil.quad_op %2 across(diagonal) : f16
                                             // CHECK: dxil.quad_op {{.+}} across(diagonal) : i32
  llvm.return %3 : f16
}

// CHECK-LABEL: @a_half_moves_between_lanes_as_its_bits(
// CHECK-NEXT:  %[[BITS:.+]] = llvm.bitcast %arg0 : f16 to i16
// CHECK-NEXT:  %[[X:.+]] = llvm.zext %[[BITS]] : i16 to i32
// CHECK-NEXT:  %[[WIDE:.+]] = dxil.wave_read_lane_at %[[X]], %arg1 : i32
// CHECK-NEXT:  %[[READ:.+]] = llvm.trunc %[[WIDE]] : i32 to i16
// CHECK-NEXT:  %[[R:.+]] = llvm.bitcast %[[READ]] : i16 to f16
// CHECK-NEXT:  llvm.return %[[R]]
// NATIVE:      dxil.wave_read_lane_at %arg0, %arg1 : f16
llvm.func @a_half_moves_between_lanes_as_its_bits(%x: f16, %lane: i32) -> f16 {
  %0 = dxil.wave_read_lane_at %x, %lane : f16
  llvm.return %0 : f16
}

// CHECK-LABEL: @is_nan_asks_of_the_float(
// CHECK-NEXT:  %[[X:.+]] = llvm.fpext %arg0 : f16 to f32
// CHECK-NEXT:  %[[R:.+]] = dxil.is_nan %[[X]] : f32
// CHECK-NEXT:  llvm.return %[[R]]
// NATIVE:      dxil.is_nan %arg0 : f16
llvm.func @is_nan_asks_of_the_float(%x: f16) -> i1 {
  %0 = dxil.is_nan %x : f16
  llvm.return %0 : i1
}

// CHECK-LABEL: @is_inf_asks_of_the_float(
// CHECK-NEXT:  %[[X:.+]] = llvm.fpext %arg0 : f16 to f32
// CHECK-NEXT:  %[[R:.+]] = dxil.is_inf %[[X]] : f32
// CHECK-NEXT:  llvm.return %[[R]]
// NATIVE:      dxil.is_inf %arg0 : f16
llvm.func @is_inf_asks_of_the_float(%x: f16) -> i1 {
  %0 = dxil.is_inf %x : f16
  llvm.return %0 : i1
}

// CHECK-LABEL: @is_finite_asks_of_the_float(
// CHECK-NEXT:  %[[X:.+]] = llvm.fpext %arg0 : f16 to f32
// CHECK-NEXT:  %[[R:.+]] = dxil.is_finite %[[X]] : f32
// CHECK-NEXT:  llvm.return %[[R]]
// NATIVE:      dxil.is_finite %arg0 : f16
llvm.func @is_finite_asks_of_the_float(%x: f16) -> i1 {
  %0 = dxil.is_finite %x : f16
  llvm.return %0 : i1
}

// CHECK-LABEL: @wave_active_all_equal_asks_of_the_float(
// CHECK-NEXT:  %[[X:.+]] = llvm.fpext %arg0 : f16 to f32
// CHECK-NEXT:  %[[R:.+]] = dxil.wave_active_all_equal %[[X]] : f32
// CHECK-NEXT:  llvm.return %[[R]]
// NATIVE:      dxil.wave_active_all_equal %arg0 : f16
llvm.func @wave_active_all_equal_asks_of_the_float(%x: f16) -> i1 {
  %0 = dxil.wave_active_all_equal %x : f16
  llvm.return %0 : i1
}
