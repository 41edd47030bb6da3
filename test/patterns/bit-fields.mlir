// RUN: dxil-opt %s --only-rule=BitFields,FoldConstants | FileCheck %s

// CHECK-LABEL: @masked_shift_is_a_field(
// CHECK-DAG: %[[WIDTH:.+]] = llvm.mlir.constant(10 : i32)
// CHECK: dxil.ubfe %[[WIDTH]], %arg1, %arg0
llvm.func @masked_shift_is_a_field(%x: i32, %y: i32) -> i32 {
  %mask = llvm.mlir.constant(1023 : i32) : i32
  %shifted = llvm.lshr %x, %y : i32
  %r = llvm.and %shifted, %mask : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @two_shifts_are_a_signed_field(
// CHECK-DAG: %[[WIDTH:.+]] = llvm.mlir.constant(10 : i32)
// CHECK-DAG: %[[OFFSET:.+]] = llvm.mlir.constant(18 : i32)
// CHECK: dxil.ibfe %[[WIDTH]], %[[OFFSET]], %arg0
llvm.func @two_shifts_are_a_signed_field(%x: i32, %y: i32) -> i32 {
  %up = llvm.mlir.constant(4 : i32) : i32
  %down = llvm.mlir.constant(22 : i32) : i32
  %shifted = llvm.shl %x, %up : i32
  %r = llvm.ashr %shifted, %down : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @field_is_inserted(
// CHECK: dxil.bfi %{{.+}}, %{{.+}}, %arg1, %arg0
// CHECK: dxil.bfi %{{.+}}, %{{.+}}, %arg1, %arg1
llvm.func @field_is_inserted(%x: i32, %y: i32) -> i32 {
  %keep = llvm.mlir.constant(-241 : i32) : i32
  %mask = llvm.mlir.constant(240 : i32) : i32
  %n = llvm.mlir.constant(4 : i32) : i32
  %moved = llvm.shl %y, %n : i32
  %rest = llvm.and %x, %keep : i32
  %placed = llvm.and %moved, %mask : i32
  %right = llvm.or %rest, %placed : i32
  %rest2 = llvm.and %y, %keep : i32
  %placed2 = llvm.and %moved, %mask : i32
  %left = llvm.or %placed2, %rest2 : i32
  %r = llvm.xor %right, %left : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @low_field_is_inserted(
// CHECK-DAG: %[[WIDTH:.+]] = llvm.mlir.constant(5 : i32)
// CHECK-DAG: %[[OFFSET:.+]] = llvm.mlir.constant(0 : i32)
// CHECK: dxil.bfi %[[WIDTH]], %[[OFFSET]], %arg1, %arg0
// CHECK: dxil.bfi %{{.+}}, %{{.+}}, %arg0, %arg1
llvm.func @low_field_is_inserted(%x: i32, %y: i32) -> i32 {
  %keep = llvm.mlir.constant(-32 : i32) : i32
  %mask = llvm.mlir.constant(31 : i32) : i32
  %rest = llvm.and %x, %keep : i32
  %placed = llvm.and %y, %mask : i32
  %right = llvm.or %rest, %placed : i32
  %rest2 = llvm.and %y, %keep : i32
  %placed2 = llvm.and %x, %mask : i32
  %left = llvm.or %placed2, %rest2 : i32
  %r = llvm.xor %right, %left : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @high_field_is_inserted(
// CHECK-DAG: %[[WIDTH:.+]] = llvm.mlir.constant(24 : i32)
// CHECK-DAG: %[[OFFSET:.+]] = llvm.mlir.constant(8 : i32)
// CHECK: dxil.bfi %[[WIDTH]], %[[OFFSET]], %arg1, %arg0
// CHECK: dxil.bfi %{{.+}}, %[[OFFSET]], %arg0, %arg1
llvm.func @high_field_is_inserted(%x: i32, %y: i32) -> i32 {
  %keep = llvm.mlir.constant(255 : i32) : i32
  %n = llvm.mlir.constant(8 : i32) : i32
  %rest = llvm.and %x, %keep : i32
  %placed = llvm.shl %y, %n : i32
  %right = llvm.or %rest, %placed : i32
  %rest2 = llvm.and %y, %keep : i32
  %placed2 = llvm.shl %x, %n : i32
  %left = llvm.or %placed2, %rest2 : i32
  %r = llvm.xor %right, %left : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @whole_word_is_no_field(
// CHECK-NOT: dxil.
llvm.func @whole_word_is_no_field(%x: i32, %y: i32) -> i32 {
  %all = llvm.mlir.constant(-1 : i32) : i32
  %zero = llvm.mlir.constant(0 : i32) : i32
  %down = llvm.lshr %x, %y : i32
  %masked = llvm.and %down, %all : i32
  %up = llvm.shl %masked, %zero : i32
  %r = llvm.ashr %up, %zero : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @field_that_ends_above_bit_zero_stays(
// CHECK-NOT: dxil.
llvm.func @field_that_ends_above_bit_zero_stays(%x: i32, %y: i32) -> i32 {
  %up = llvm.mlir.constant(22 : i32) : i32
  %down = llvm.mlir.constant(4 : i32) : i32
  %shifted = llvm.shl %x, %up : i32
  %r = llvm.ashr %shifted, %down : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @shift_with_another_use_stays(
// CHECK-NOT: dxil.
llvm.func @shift_with_another_use_stays(%x: i32, %y: i32) -> i32 {
  %n = llvm.mlir.constant(7 : i32) : i32
  %down = llvm.lshr %x, %y : i32
  %masked = llvm.and %down, %n : i32
  %up = llvm.shl %masked, %n : i32
  %back = llvm.ashr %up, %n : i32
  %both = llvm.add %down, %up : i32
  %r = llvm.add %both, %back : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @mask_elsewhere_than_the_shift_stays(
// CHECK-NOT: dxil.
llvm.func @mask_elsewhere_than_the_shift_stays(%x: i32, %y: i32) -> i32 {
  %keep = llvm.mlir.constant(-241 : i32) : i32
  %mask = llvm.mlir.constant(240 : i32) : i32
  %n = llvm.mlir.constant(3 : i32) : i32
  %moved = llvm.shl %y, %n : i32
  %rest = llvm.and %x, %keep : i32
  %placed = llvm.and %moved, %mask : i32
  %right = llvm.or %rest, %placed : i32
  %rest2 = llvm.and %y, %keep : i32
  %placed2 = llvm.and %moved, %mask : i32
  %left = llvm.or %placed2, %rest2 : i32
  %r = llvm.xor %right, %left : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @masks_that_overlap_stay(
// CHECK-NOT: dxil.
llvm.func @masks_that_overlap_stay(%x: i32, %y: i32) -> i32 {
  %keep = llvm.mlir.constant(-1 : i32) : i32
  %mask = llvm.mlir.constant(240 : i32) : i32
  %n = llvm.mlir.constant(4 : i32) : i32
  %moved = llvm.shl %y, %n : i32
  %rest = llvm.and %x, %keep : i32
  %placed = llvm.and %moved, %mask : i32
  %right = llvm.or %rest, %placed : i32
  %rest2 = llvm.and %y, %keep : i32
  %placed2 = llvm.and %moved, %mask : i32
  %left = llvm.or %placed2, %rest2 : i32
  %r = llvm.xor %right, %left : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @low_masks_that_overlap_stay(
// CHECK-NOT: dxil.
llvm.func @low_masks_that_overlap_stay(%x: i32, %y: i32) -> i32 {
  %keep = llvm.mlir.constant(-16 : i32) : i32
  %mask = llvm.mlir.constant(31 : i32) : i32
  %rest = llvm.and %x, %keep : i32
  %placed = llvm.and %y, %mask : i32
  %right = llvm.or %rest, %placed : i32
  %rest2 = llvm.and %y, %keep : i32
  %placed2 = llvm.and %x, %mask : i32
  %left = llvm.or %placed2, %rest2 : i32
  %r = llvm.xor %right, %left : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @gap_below_the_high_field_stays(
// CHECK-NOT: dxil.
llvm.func @gap_below_the_high_field_stays(%x: i32, %y: i32) -> i32 {
  %keep = llvm.mlir.constant(255 : i32) : i32
  %n = llvm.mlir.constant(9 : i32) : i32
  %rest = llvm.and %x, %keep : i32
  %placed = llvm.shl %y, %n : i32
  %right = llvm.or %rest, %placed : i32
  %rest2 = llvm.and %y, %keep : i32
  %placed2 = llvm.shl %x, %n : i32
  %left = llvm.or %placed2, %rest2 : i32
  %r = llvm.xor %right, %left : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @rest_with_holes_stays(
// CHECK-NOT: dxil.
llvm.func @rest_with_holes_stays(%x: i32, %y: i32) -> i32 {
  %keep = llvm.mlir.constant(85 : i32) : i32
  %n = llvm.mlir.constant(4 : i32) : i32
  %rest = llvm.and %x, %keep : i32
  %placed = llvm.shl %y, %n : i32
  %right = llvm.or %rest, %placed : i32
  %rest2 = llvm.and %y, %keep : i32
  %placed2 = llvm.shl %x, %n : i32
  %left = llvm.or %placed2, %rest2 : i32
  %r = llvm.xor %right, %left : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @parts_with_other_uses_stay(
// CHECK-NOT: dxil.
llvm.func @parts_with_other_uses_stay(%x: i32, %y: i32) -> i32 {
  %keep = llvm.mlir.constant(-241 : i32) : i32
  %mask = llvm.mlir.constant(240 : i32) : i32
  %four = llvm.mlir.constant(4 : i32) : i32
  %low = llvm.mlir.constant(15 : i32) : i32
  %high = llvm.mlir.constant(-16 : i32) : i32
  %moved = llvm.shl %y, %four : i32
  %rest = llvm.and %x, %keep : i32
  %placed = llvm.and %moved, %mask : i32
  %a = llvm.or %rest, %placed : i32
  %b = llvm.or %placed, %rest : i32
  %bottom = llvm.and %a, %low : i32
  %top = llvm.and %b, %high : i32
  %c = llvm.or %top, %bottom : i32
  %d = llvm.or %bottom, %top : i32
  %e = llvm.or %bottom, %moved : i32
  %f = llvm.or %moved, %bottom : i32
  %cd = llvm.add %c, %d : i32
  %ef = llvm.add %e, %f : i32
  %r = llvm.add %cd, %ef : i32
  llvm.return %r : i32
}
