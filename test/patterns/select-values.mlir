// RUN: split-file %s %t
// RUN: dxil-opt %t/legal.mlir --only-rule=SelectSymbols,SelectValues \
// RUN:   | FileCheck %s --implicit-check-not=llvm.
// RUN: dxil-opt %t/illegal.mlir --only-rule=SelectValues | FileCheck %s --check-prefix=STAYS

//--- legal.mlir
// CHECK-LABEL: dxil.func @keeps_old_flags(
// CHECK-NEXT: dxil.add nuw nsw
// CHECK-NEXT: dxil.sub nsw
// CHECK-NEXT: dxil.mul nuw %
// CHECK-NEXT: dxil.shl %
// CHECK-NEXT: dxil.udiv exact
// CHECK-NEXT: dxil.sdiv %
// CHECK-NEXT: dxil.lshr %
// CHECK-NEXT: dxil.ashr exact
llvm.func @keeps_old_flags(%a: i32, %b: i32) -> i32 {
  %0 = llvm.add %a, %b overflow<nsw, nuw> : i32
  %1 = llvm.sub %0, %b overflow<nsw> : i32
  %2 = llvm.mul %1, %b overflow<nuw> : i32
  %3 = llvm.shl %2, %b : i32
  %4 = llvm.udiv exact %3, %b : i32
  %5 = llvm.sdiv %4, %b : i32
  %6 = llvm.lshr %5, %b : i32
  %7 = llvm.ashr exact %6, %b : i32
  llvm.return %7 : i32
}

// CHECK-LABEL: dxil.func @drops_new_flags(
// CHECK-NEXT: dxil.or %
// CHECK-NEXT: dxil.zext %
// CHECK-NEXT: dxil.trunc %{{.+}} : i64 to i32{{$}}
// CHECK-NEXT: dxil.uitofp %
llvm.func @drops_new_flags(%a: i32, %b: i32) -> f32 {
  %0 = llvm.or disjoint %a, %b : i32
  %1 = llvm.zext nneg %0 : i32 to i64
  %2 = llvm.trunc %1 overflow<nuw> : i64 to i32
  %3 = llvm.uitofp nneg %2 : i32 to f32
  llvm.return %3 : f32
}

// CHECK-LABEL: dxil.func @plain_instructions(
// CHECK-NEXT: dxil.urem
// CHECK-NEXT: dxil.srem
// CHECK-NEXT: dxil.and
// CHECK-NEXT: dxil.xor
// CHECK-NEXT: dxil.icmp ule
// CHECK-NEXT: dxil.select
llvm.func @plain_instructions(%a: i64, %b: i64) -> i64 {
  %0 = llvm.urem %a, %b : i64
  %1 = llvm.srem %0, %b : i64
  %2 = llvm.and %1, %b : i64
  %3 = llvm.xor %2, %b : i64
  %4 = llvm.icmp "ule" %3, %b : i64
  %5 = llvm.select %4, %a, %b : i1, i64
  llvm.return %5 : i64
}

// CHECK-LABEL: dxil.func @fast_needs_every_flag_but_contract(
// CHECK-NEXT: dxil.fadd fast
// CHECK-NEXT: dxil.fsub fast
// CHECK-NEXT: dxil.fmul %
// CHECK-NEXT: dxil.frem %
// CHECK-NEXT: dxil.fcmp fast olt
llvm.func @fast_needs_every_flag_but_contract(%a: f32, %b: f32) -> i1 {
  %0 = llvm.fadd %a, %b {fastmathFlags = #llvm.fastmath<fast>} : f32
  %1 = llvm.fsub %0, %b {fastmathFlags = #llvm.fastmath<reassoc, nnan, ninf, nsz, arcp, afn>} : f32
  %2 = llvm.fmul %1, %b {fastmathFlags = #llvm.fastmath<reassoc, ninf, nsz, arcp, afn, contract>} : f32
  %3 = llvm.frem %2, %b : f32
  %4 = llvm.fcmp "olt" %3, %b {fastmathFlags = #llvm.fastmath<fast>} : f32
  llvm.return %4 : i1
}

// CHECK-LABEL: dxil.func @precise_is_not_fast(
// CHECK-NEXT: dxil.fdiv %
llvm.func @precise_is_not_fast(%a: f32, %b: f32) -> f32 {
  %0 = llvm.fdiv %a, %b {dxil.precise, fastmathFlags = #llvm.fastmath<fast>} : f32
  llvm.return %0 : f32
}

// CHECK-LABEL: dxil.func @casts(
// CHECK-NEXT: dxil.sext
// CHECK-NEXT: dxil.sitofp
// CHECK-NEXT: dxil.fptrunc
// CHECK-NEXT: dxil.fptoui
// CHECK-NEXT: dxil.bitcast
// CHECK-NEXT: dxil.fpext
// CHECK-NEXT: dxil.fptosi
llvm.func @casts(%a: i1) -> i32 {
  %0 = llvm.sext %a : i1 to i32
  %1 = llvm.sitofp %0 : i32 to f64
  %2 = llvm.fptrunc %1 : f64 to f32
  %3 = llvm.fptoui %2 : f32 to i32
  %4 = llvm.bitcast %3 : i32 to f32
  %5 = llvm.fpext %4 : f32 to f64
  %6 = llvm.fptosi %5 : f64 to i32
  llvm.return %6 : i32
}

// CHECK-LABEL: dxil.func @lanes(
// CHECK-NEXT: dxil.constant 0 : i32
// CHECK-NEXT: dxil.undef : vector<2xf32>
// CHECK-NEXT: dxil.undef : vector<2xf32>
// CHECK-NEXT: dxil.extractelement
// CHECK-NEXT: dxil.insertelement
// CHECK-NEXT: dxil.shufflevector %{{.+}} [0, 0, 1]
llvm.func @lanes(%v: vector<4xf32>, %i: i32) -> vector<3xf32> {
  %zero = llvm.mlir.zero : i32
  %poison = llvm.mlir.poison : vector<2xf32>
  %undef = llvm.mlir.undef : vector<2xf32>
  %0 = llvm.extractelement %v[%i : i32] : vector<4xf32>
  %1 = llvm.insertelement %0, %poison[%zero : i32] : vector<2xf32>
  %2 = llvm.shufflevector %1, %undef [0, -1, 1] : vector<2xf32>
  llvm.return %2 : vector<3xf32>
}

// CHECK-LABEL: dxil.func @constant_takes_its_results_type(
// CHECK-NEXT: dxil.constant -7 : i32
llvm.func @constant_takes_its_results_type() -> i32 {
  %0 = llvm.mlir.constant(-7 : index) : i32
  llvm.return %0 : i32
}

//--- illegal.mlir
// STAYS-LABEL: @cast_to_a_byte_stays(
// STAYS-NEXT: llvm.trunc
// STAYS-NEXT: llvm.zext
llvm.func @cast_to_a_byte_stays(%x: i32) -> i32 {
  %byte = llvm.trunc %x : i32 to i8
  %r = llvm.zext %byte : i8 to i32
  llvm.return %r : i32
}

// STAYS-LABEL: @cast_to_a_quad_stays(
// STAYS-NEXT: llvm.uitofp
// STAYS-NEXT: llvm.fptoui
llvm.func @cast_to_a_quad_stays(%x: i32) -> i32 {
  %quad = llvm.uitofp %x : i32 to f128
  %r = llvm.fptoui %quad : f128 to i32
  llvm.return %r : i32
}

// STAYS-LABEL: @bitcast_to_bytes_stays(
// STAYS-NEXT: llvm.bitcast
// STAYS-NEXT: llvm.bitcast
llvm.func @bitcast_to_bytes_stays(%x: i32) -> f32 {
  %bytes = llvm.bitcast %x : i32 to vector<4xi8>
  %r = llvm.bitcast %bytes : vector<4xi8> to f32
  llvm.return %r : f32
}

// STAYS-LABEL: @poison_byte_stays(
// STAYS-NEXT: llvm.mlir.poison
// STAYS-NEXT: llvm.zext
llvm.func @poison_byte_stays() -> i32 {
  %byte = llvm.mlir.poison : i8
  %r = llvm.zext %byte : i8 to i32
  llvm.return %r : i32
}

// STAYS-LABEL: @constant_that_is_no_list_of_numbers_stays(
// STAYS-NEXT: llvm.mlir.constant
llvm.func @constant_that_is_no_list_of_numbers_stays() -> vector<2xi32> {
  %r = llvm.mlir.constant(dense_resource<elided> : vector<2xi32>) : vector<2xi32>
  llvm.return %r : vector<2xi32>
}
