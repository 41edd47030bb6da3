// RUN: dxil-opt %s --split-input-file --only-rule=ShaderVectors | FileCheck %s
// RUN: dxil-opt %s --split-input-file \
// RUN:   --only-rule=ExpandAnyOfIntegers,ExpandDot2Add,ExpandDot4AddI8Packed,ExpandDot4AddU8Packed \
// RUN:   | FileCheck %s --check-prefix=EXPAND

!f3 = vector<3xf32>
!i2 = vector<2xi32>

// CHECK-LABEL: @truth_is_being_unlike_zero(
// CHECK: %[[A:.+]] = llvm.fcmp "une" %arg0,
// CHECK: "llvm.intr.vector.reduce.and"(%[[A]])
// CHECK: %[[B:.+]] = llvm.icmp "ne" %arg1,
// CHECK: "llvm.intr.vector.reduce.or"(%[[B]])
// CHECK: %[[C:.+]] = llvm.icmp "ne" %arg2,
// CHECK: %[[D:.+]] = llvm.fcmp "une" %arg3,
// CHECK: llvm.call @use(%{{.+}}, %{{.+}}, %[[C]], %[[D]])
// EXPAND-LABEL: @truth_is_being_unlike_zero(
// EXPAND: %[[BOOLS:.+]] = llvm.icmp "ne" %arg1,
// EXPAND-NEXT: dx.any %[[BOOLS]]
llvm.func @truth_is_being_unlike_zero(%floats: !f3, %ints: !i2, %int: i64, %float: f64) {
  %a = dx.all %floats : (!f3) -> i1
  %b = dx.any %ints : (!i2) -> i1
  %c = dx.all %int : (i64) -> i1
  %d = dx.any %float : (f64) -> i1
  llvm.call @use(%a, %b, %c, %d) : (i1, i1, i1, i1) -> ()
  llvm.return
}
llvm.func @use(i1, i1, i1, i1)

// CHECK-LABEL: @short_dots_are_operations(
// CHECK-NEXT: %[[A:.+]] = dxil.dot2 %arg0, %arg0, %arg1, %arg1
// CHECK-NEXT: %[[B:.+]] = dxil.dot3 %[[A]], %arg0, %arg0, %arg1, %arg1, %arg1
// CHECK-NEXT: %[[C:.+]] = dxil.dot4 %[[B]], %arg0, %arg0, %arg0, %arg1, %arg1, %arg1, %arg1
// CHECK-NEXT: llvm.fmul %[[C]], %arg1
llvm.func @short_dots_are_operations(%x: f32, %y: f32) -> f32 {
  %a = dx.dot2 %x, %x, %y, %y : (f32, f32, f32, f32) -> f32
  %b = dx.dot3 %a, %x, %x, %y, %y, %y : (f32, f32, f32, f32, f32, f32) -> f32
  %c = dx.dot4 %b, %x, %x, %x, %y, %y, %y, %y : (f32, f32, f32, f32, f32, f32, f32, f32) -> f32
  %d = dx.fdot %c, %y : (f32, f32) -> f32
  llvm.return %d : f32
}

// CHECK-LABEL: @a_dot_of_doubles_is_a_sum(
// CHECK-DAG: %[[P:.+]] = llvm.fmul %arg0, %arg1
// CHECK-DAG: %[[START:.+]] = llvm.mlir.constant(-0.0
// CHECK:     "llvm.intr.vector.reduce.fadd"(%[[START]], %[[P]])
llvm.func @a_dot_of_doubles_is_a_sum(%x: vector<2xf64>, %y: vector<2xf64>) -> f64 {
  %r = dx.fdot %x, %y : (vector<2xf64>, vector<2xf64>) -> f64
  llvm.return %r : f64
}

// CHECK-LABEL: @a_dot_of_integers_is_a_sum(
// CHECK-NEXT: %[[P:.+]] = llvm.mul %arg0, %arg1
// CHECK-NEXT: %[[A:.+]] = "llvm.intr.vector.reduce.add"(%[[P]])
// CHECK-NEXT: %[[Q:.+]] = llvm.mul %arg0, %arg0
// CHECK-NEXT: %[[B:.+]] = "llvm.intr.vector.reduce.add"(%[[Q]])
// CHECK-NEXT: %[[C:.+]] = llvm.mul %[[A]], %[[B]]
// CHECK-NEXT: llvm.mul %[[C]], %[[B]]
llvm.func @a_dot_of_integers_is_a_sum(%x: !i2, %y: !i2) -> i32 {
  %a = dx.sdot %x, %y : (!i2, !i2) -> i32
  %b = dx.udot %x, %x : (!i2, !i2) -> i32
  %c = dx.sdot %a, %b : (i32, i32) -> i32
  %d = dx.udot %c, %b : (i32, i32) -> i32
  llvm.return %d : i32
}

// CHECK-LABEL: @halves_are_multiplied_as_floats(
// CHECK-COUNT-4: llvm.fpext
// CHECK-NEXT:    %[[DOT:.+]] = dxil.dot2 {{.+}} : f32
// CHECK-NEXT:    llvm.fadd %arg0, %[[DOT]]
llvm.func @halves_are_multiplied_as_floats(%z: f32, %x: f16, %y: f16) -> f32 {
  %r = dx.dot2add %z, %x, %x, %y, %y : (f32, f16, f16, f16, f16) -> f32
  llvm.return %r : f32
}

// CHECK-LABEL: @packed_bytes_keep_their_sign(
// CHECK-COUNT-2: llvm.sext %{{.+}} : vector<4xi8> to vector<4xi32>
// CHECK:         %[[A:.+]] = llvm.add %arg0,
// CHECK-COUNT-2: llvm.zext %{{.+}} : vector<4xi8> to vector<4xi32>
// CHECK:         llvm.add %[[A]],
llvm.func @packed_bytes_keep_their_sign(%z: i32, %x: i32, %y: i32) -> i32 {
  %a = dx.dot4add.i8packed %z, %x, %y : (i32, i32, i32) -> i32
  %b = dx.dot4add.u8packed %a, %x, %y : (i32, i32, i32) -> i32
  llvm.return %b : i32
}

// CHECK-LABEL: @normalize_divides_by_the_length(
// CHECK: %[[SQUARE:.+]] = dxil.dot3
// CHECK: %[[R:.+]] = dx.rsqrt %[[SQUARE]]
// CHECK: %[[EACH:.+]] = dx.lanes %[[R]], %[[R]], %[[R]]
// CHECK: llvm.fmul %arg0, %[[EACH]]
llvm.func @normalize_divides_by_the_length(%x: !f3) -> !f3 {
  %r = dx.normalize %x : (!f3) -> !f3
  llvm.return %r : !f3
}

// CHECK-LABEL: @cross_is_right_handed(
// CHECK-NEXT: llvm.shufflevector %arg0, %arg0 [1, 2, 0]
// CHECK-NEXT: llvm.shufflevector %arg1, %arg1 [2, 0, 1]
// CHECK-NEXT: %[[PLUS:.+]] = llvm.fmul
// CHECK-NEXT: llvm.shufflevector %arg0, %arg0 [2, 0, 1]
// CHECK-NEXT: llvm.shufflevector %arg1, %arg1 [1, 2, 0]
// CHECK-NEXT: %[[MINUS:.+]] = llvm.fmul
// CHECK-NEXT: llvm.fsub %[[PLUS]], %[[MINUS]]
llvm.func @cross_is_right_handed(%x: !f3, %y: !f3) -> !f3 {
  %r = dx.cross %x, %y : (!f3, !f3) -> !f3
  llvm.return %r : !f3
}

// CHECK-LABEL: @doubles_split_into_low_and_high_words(
// CHECK-COUNT-2: dxil.split_double
// CHECK: %[[LOW:.+]] = llvm.shufflevector %{{.+}} [0, 2]
// CHECK: %[[HIGH:.+]] = llvm.shufflevector %{{.+}} [1, 3]
// CHECK: dx.fields %[[LOW]], %[[HIGH]]
llvm.func @doubles_split_into_low_and_high_words(%x: vector<2xf64>) -> !llvm.struct<(!i2, !i2)> {
  %r = dx.splitdouble %x : (vector<2xf64>) -> !llvm.struct<(!i2, !i2)>
  llvm.return %r : !llvm.struct<(!i2, !i2)>
}

!halves = !llvm.struct<(i32, i32)>
!vectors = !llvm.struct<(!i2, !i2)>
// CHECK-LABEL: @full_products_put_the_high_half_first(
// CHECK: dxil.imul %arg0, %arg0
// CHECK: dxil.umul %arg0, %arg0
// CHECK: llvm.sext %arg1 : vector<2xi32> to vector<2xi64>
// CHECK: %[[HIGH:.+]] = llvm.trunc
// CHECK: %[[LOW:.+]] = llvm.mul %arg1, %arg1
// CHECK: dx.fields %[[HIGH]], %[[LOW]]
// CHECK: llvm.zext %arg1 : vector<2xi32> to vector<2xi64>
llvm.func @full_products_put_the_high_half_first(%x: i32, %y: !i2) {
  %a = dx.imul %x, %x : (i32, i32) -> !halves
  %b = dx.umul %x, %x : (i32, i32) -> !halves
  %c = dx.imul %y, %y : (!i2, !i2) -> !vectors
  %d = dx.umul %y, %y : (!i2, !i2) -> !vectors
  llvm.call @use_products(%a, %b, %c, %d) : (!halves, !halves, !vectors, !vectors) -> ()
  llvm.return
}
llvm.func @use_products(!halves, !halves, !vectors, !vectors)

// CHECK-LABEL: @ballot_is_a_vector_or_a_struct(
// CHECK-NEXT: %[[WORDS:.+]] = dxil.wave_active_ballot %arg0
// CHECK-NEXT: dx.lanes %[[WORDS]] :
// CHECK-NEXT: %[[WORDS:.+]] = dxil.wave_active_ballot %arg0
// CHECK-NEXT: dx.fields %[[WORDS]] :
llvm.func @ballot_is_a_vector_or_a_struct(%c: i1) {
  %a = dx.wave.ballot %c : (i1) -> vector<4xi32>
  %b = dx.wave.ballot %c : (i1) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.call @use_ballots(%a, %b) : (vector<4xi32>, !llvm.struct<(i32, i32, i32, i32)>) -> ()
  llvm.return
}
llvm.func @use_ballots(vector<4xi32>, !llvm.struct<(i32, i32, i32, i32)>)

// -----

// CHECK-LABEL: @packed_dots_are_operations_from_6_4(
// CHECK-NEXT: dxil.dot2_add_half %arg0, %arg1, %arg1, %arg2, %arg2
// CHECK:      %[[A:.+]] = dxil.dot4_add_i8_packed %{{.+}}, %arg3, %arg4
// CHECK-NEXT: dxil.dot4_add_u8_packed %[[A]], %arg3, %arg4
// EXPAND-LABEL: @packed_dots_are_operations_from_6_4(
// EXPAND-NEXT: dx.dot2add
// EXPAND:      dx.dot4add.i8packed
// EXPAND-NEXT: dx.dot4add.u8packed
module attributes {dxil.target = #dxil.target<cs_6_4, validator_1_4, native_16bit>} {
  llvm.func @packed_dots_are_operations_from_6_4(%z: f32, %x: f16, %y: f16, %u: i32, %v: i32) -> i32 {
    %halves = dx.dot2add %z, %x, %x, %y, %y : (f32, f16, f16, f16, f16) -> f32
    %sum = llvm.fptosi %halves : f32 to i32
    %a = dx.dot4add.i8packed %sum, %u, %v : (i32, i32, i32) -> i32
    %b = dx.dot4add.u8packed %a, %u, %v : (i32, i32, i32) -> i32
    llvm.return %b : i32
  }
}
