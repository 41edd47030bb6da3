// lli cannot run dx and dxil ops. Most share their meaning with an op of LLVM.
// For others, lli runs a second account of the op in place of `@f.model`.
// RUN: dxil-prove --host-check %s | lli | FileCheck %s
// CHECK-NOT: differs
// CHECK: results of 25 functions

// A wrong account shows.
// RUN: sed 's/llvm.fdiv/llvm.fmul/' %s | dxil-prove --host-check - | not lli | FileCheck %s --check-prefix=WRONG
// WRONG: differs for {{.*}}: rsqrt

llvm.func @pair.model(%a: i32, %b: i32) -> i64 {
  %r = "dx.pair"(%a, %b) : (i32, i32) -> i64
  llvm.return %r : i64
}
llvm.func @pair(%a: i32, %b: i32) -> i64 {
  %low = llvm.zext %a : i32 to i64
  %high = llvm.zext %b : i32 to i64
  %n = llvm.mlir.constant(32 : i64) : i64
  %top = llvm.shl %high, %n : i64
  %r = llvm.or %top, %low : i64
  llvm.return %r : i64
}

llvm.func @high.model(%a: i64) -> i32 {
  %r = "dx.high"(%a) : (i64) -> i32
  llvm.return %r : i32
}
llvm.func @high(%a: i64) -> i32 {
  %n = llvm.mlir.constant(32 : i64) : i64
  %top = llvm.lshr %a, %n : i64
  %r = llvm.trunc %top : i64 to i32
  llvm.return %r : i32
}

llvm.func @mul_high.model(%a: i32, %b: i32) -> i32 {
  %r = "dx.mul_high"(%a, %b) : (i32, i32) -> i32
  llvm.return %r : i32
}
llvm.func @mul_high(%a: i32, %b: i32) -> i32 {
  %x = llvm.zext %a : i32 to i64
  %y = llvm.zext %b : i32 to i64
  %p = llvm.mul %x, %y : i64
  %n = llvm.mlir.constant(32 : i64) : i64
  %top = llvm.lshr %p, %n : i64
  %r = llvm.trunc %top : i64 to i32
  llvm.return %r : i32
}

llvm.func @coerce.model(%a: vector<4xi16>) -> i32 {
  %r = "dx.coerce"(%a) {offset = 3} : (vector<4xi16>) -> i32
  llvm.return %r : i32
}
llvm.func @coerce(%a: vector<4xi16>) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x vector<4xi16> : (i32) -> !llvm.ptr
  llvm.store %a, %slot : vector<4xi16>, !llvm.ptr
  %at = llvm.getelementptr %slot[3] : (!llvm.ptr) -> !llvm.ptr, i8
  %r = llvm.load %at {alignment = 1} : !llvm.ptr -> i32
  llvm.return %r : i32
}

llvm.func @repeat_byte.model(%a: i8) -> i32 {
  %r = "dx.repeat_byte"(%a) : (i8) -> i32
  llvm.return %r : i32
}
llvm.func @repeat_byte(%a: i8) -> i32 {
  %x = llvm.zext %a : i8 to i32
  %ones = llvm.mlir.constant(0x01010101 : i32) : i32
  %r = llvm.mul %x, %ones : i32
  llvm.return %r : i32
}

llvm.func @imad.model(%a: i32, %b: i32, %c: i32) -> i32 {
  %r = "dxil.imad"(%a, %b, %c) : (i32, i32, i32) -> i32
  llvm.return %r : i32
}
llvm.func @imad(%a: i32, %b: i32, %c: i32) -> i32 {
  %p = llvm.mul %a, %b : i32
  %r = llvm.add %p, %c : i32
  llvm.return %r : i32
}

llvm.func @firstbit_lo.model(%a: i32) -> i32 {
  %r = "dxil.firstbit_lo"(%a) : (i32) -> i32
  llvm.return %r : i32
}
llvm.func @firstbit_lo(%a: i32) -> i32 {
  %n = "llvm.intr.cttz"(%a) <{is_zero_poison = false}> : (i32) -> i32
  %zero = llvm.mlir.constant(0 : i32) : i32
  %none = llvm.mlir.constant(-1 : i32) : i32
  %empty = llvm.icmp "eq" %a, %zero : i32
  %r = llvm.select %empty, %none, %n : i1, i32
  llvm.return %r : i32
}

llvm.func @firstbit_hi.model(%a: i32) -> i32 {
  %r = "dxil.firstbit_hi"(%a) : (i32) -> i32
  llvm.return %r : i32
}
llvm.func @firstbit_hi(%a: i32) -> i32 {
  %n = "llvm.intr.ctlz"(%a) <{is_zero_poison = false}> : (i32) -> i32
  %zero = llvm.mlir.constant(0 : i32) : i32
  %none = llvm.mlir.constant(-1 : i32) : i32
  %empty = llvm.icmp "eq" %a, %zero : i32
  %r = llvm.select %empty, %none, %n : i1, i32
  llvm.return %r : i32
}

llvm.func @firstbit_shi.model(%a: i32) -> i32 {
  %r = "dxil.firstbit_shi"(%a) : (i32) -> i32
  llvm.return %r : i32
}
llvm.func @firstbit_shi(%a: i32) -> i32 {
  %top = llvm.mlir.constant(31 : i32) : i32
  %sign = llvm.ashr %a, %top : i32
  %x = llvm.xor %a, %sign : i32
  %n = "llvm.intr.ctlz"(%x) <{is_zero_poison = false}> : (i32) -> i32
  %zero = llvm.mlir.constant(0 : i32) : i32
  %none = llvm.mlir.constant(-1 : i32) : i32
  %empty = llvm.icmp "eq" %x, %zero : i32
  %r = llvm.select %empty, %none, %n : i1, i32
  llvm.return %r : i32
}

llvm.func @dot4_add_i8_packed.model(%a: i32, %b: i32, %c: i32) -> i32 {
  %r = "dxil.dot4_add_i8_packed"(%a, %b, %c) : (i32, i32, i32) -> i32
  llvm.return %r : i32
}
llvm.func @dot4_add_i8_packed(%a: i32, %b: i32, %c: i32) -> i32 {
  %x = llvm.bitcast %b : i32 to vector<4xi8>
  %y = llvm.bitcast %c : i32 to vector<4xi8>
  %u = llvm.sext %x : vector<4xi8> to vector<4xi32>
  %v = llvm.sext %y : vector<4xi8> to vector<4xi32>
  %p = llvm.mul %u, %v : vector<4xi32>
  %s = "llvm.intr.vector.reduce.add"(%p) : (vector<4xi32>) -> i32
  %r = llvm.add %a, %s : i32
  llvm.return %r : i32
}

llvm.func @dot4_add_u8_packed.model(%a: i32, %b: i32, %c: i32) -> i32 {
  %r = "dxil.dot4_add_u8_packed"(%a, %b, %c) : (i32, i32, i32) -> i32
  llvm.return %r : i32
}
llvm.func @dot4_add_u8_packed(%a: i32, %b: i32, %c: i32) -> i32 {
  %x = llvm.bitcast %b : i32 to vector<4xi8>
  %y = llvm.bitcast %c : i32 to vector<4xi8>
  %u = llvm.zext %x : vector<4xi8> to vector<4xi32>
  %v = llvm.zext %y : vector<4xi8> to vector<4xi32>
  %p = llvm.mul %u, %v : vector<4xi32>
  %s = "llvm.intr.vector.reduce.add"(%p) : (vector<4xi32>) -> i32
  %r = llvm.add %a, %s : i32
  llvm.return %r : i32
}

llvm.func @frc.model(%a: f32) -> f32 {
  %r = "dxil.frc"(%a) : (f32) -> f32
  llvm.return %r : f32
}
llvm.func @frc(%a: f32) -> f32 {
  %whole = llvm.intr.floor(%a) : (f32) -> f32
  %r = llvm.fsub %a, %whole : f32
  llvm.return %r : f32
}

llvm.func @rsqrt.model(%a: f32) -> f32 {
  %r = "dxil.rsqrt"(%a) : (f32) -> f32
  llvm.return %r : f32
}
llvm.func @rsqrt(%a: f32) -> f32 {
  %one = llvm.mlir.constant(1.0 : f32) : f32
  %root = llvm.intr.sqrt(%a) : (f32) -> f32
  %r = llvm.fdiv %one, %root : f32
  llvm.return %r : f32
}

llvm.func @saturate.model(%a: f32) -> f32 {
  %r = "dxil.saturate"(%a) : (f32) -> f32
  llvm.return %r : f32
}
llvm.func @saturate(%a: f32) -> f32 {
  %zero = llvm.mlir.constant(0.0 : f32) : f32
  %one = llvm.mlir.constant(1.0 : f32) : f32
  %positive = llvm.fcmp "ogt" %a, %zero : f32
  %capped = llvm.intr.minimum(%a, %one) : (f32, f32) -> f32
  %r = llvm.select %positive, %capped, %zero : i1, f32
  llvm.return %r : f32
}

llvm.func @legacy_f16_to_f32.model(%a: i32) -> f32 {
  %r = "dxil.legacy_f16_to_f32"(%a) : (i32) -> f32
  llvm.return %r : f32
}
llvm.func @legacy_f16_to_f32(%a: i32) -> f32 {
  %bits = llvm.trunc %a : i32 to i16
  %half = llvm.bitcast %bits : i16 to f16
  %r = llvm.fpext %half : f16 to f32
  llvm.return %r : f32
}

llvm.func @step.model(%a: f32, %b: f32) -> f32 {
  %r = "dx.step"(%a, %b) : (f32, f32) -> f32
  llvm.return %r : f32
}
llvm.func @step(%a: f32, %b: f32) -> f32 {
  %on = llvm.fcmp "uge" %b, %a : f32
  %r = llvm.uitofp %on : i1 to f32
  llvm.return %r : f32
}

llvm.func @lerp.model(%a: f32, %b: f32, %c: f32) -> f32 {
  %r = "dx.lerp"(%a, %b, %c) : (f32, f32, f32) -> f32
  llvm.return %r : f32
}
llvm.func @lerp(%a: f32, %b: f32, %c: f32) -> f32 {
  %d = llvm.fsub %b, %a : f32
  %p = llvm.fmul %c, %d : f32
  %r = llvm.fadd %a, %p : f32
  llvm.return %r : f32
}

llvm.func @sign.model(%a: i32) -> i32 {
  %r = "dx.sign"(%a) : (i32) -> i32
  llvm.return %r : i32
}
llvm.func @sign(%a: i32) -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %r = llvm.intr.scmp(%a, %zero) : (i32, i32) -> i32
  llvm.return %r : i32
}

llvm.func @sclamp.model(%a: i32, %b: i32, %c: i32) -> i32 {
  %r = "dx.sclamp"(%a, %b, %c) : (i32, i32, i32) -> i32
  llvm.return %r : i32
}
llvm.func @sclamp(%a: i32, %b: i32, %c: i32) -> i32 {
  %x = llvm.intr.smax(%a, %b) : (i32, i32) -> i32
  %r = llvm.intr.smin(%x, %c) : (i32, i32) -> i32
  llvm.return %r : i32
}

llvm.func @any.model(%a: vector<3xi1>) -> i1 {
  %r = "dx.any"(%a) : (vector<3xi1>) -> i1
  llvm.return %r : i1
}
llvm.func @any(%a: vector<3xi1>) -> i1 {
  %r = "llvm.intr.vector.reduce.or"(%a) : (vector<3xi1>) -> i1
  llvm.return %r : i1
}

llvm.func @fdot.model(%a: vector<3xf32>, %b: vector<3xf32>) -> f32 {
  %r = "dx.fdot"(%a, %b) : (vector<3xf32>, vector<3xf32>) -> f32
  llvm.return %r : f32
}
llvm.func @fdot(%a: vector<3xf32>, %b: vector<3xf32>) -> f32 {
  %p = llvm.fmul %a, %b : vector<3xf32>
  %start = llvm.mlir.constant(-0.0 : f32) : f32
  %r = "llvm.intr.vector.reduce.fadd"(%start, %p) : (f32, vector<3xf32>) -> f32
  llvm.return %r : f32
}

llvm.func @cross.model(%a: vector<3xf32>, %b: vector<3xf32>) -> vector<3xf32> {
  %r = "dx.cross"(%a, %b) : (vector<3xf32>, vector<3xf32>) -> vector<3xf32>
  llvm.return %r : vector<3xf32>
}
llvm.func @cross(%a: vector<3xf32>, %b: vector<3xf32>) -> vector<3xf32> {
  %a1 = llvm.shufflevector %a, %a [1, 2, 0] : vector<3xf32>
  %a2 = llvm.shufflevector %a, %a [2, 0, 1] : vector<3xf32>
  %b1 = llvm.shufflevector %b, %b [1, 2, 0] : vector<3xf32>
  %b2 = llvm.shufflevector %b, %b [2, 0, 1] : vector<3xf32>
  %p = llvm.fmul %a1, %b2 : vector<3xf32>
  %q = llvm.fmul %a2, %b1 : vector<3xf32>
  %r = llvm.fsub %p, %q : vector<3xf32>
  llvm.return %r : vector<3xf32>
}

llvm.func @ubfe.model(%w: i32, %o: i32, %x: i32) -> i32 {
  %r = dxil.ubfe %w, %o, %x : i32
  llvm.return %r : i32
}
llvm.func @ubfe(%w: i32, %o: i32, %x: i32) -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %last = llvm.mlir.constant(31 : i32) : i32
  %all = llvm.mlir.constant(32 : i32) : i32
  %width = llvm.and %w, %last : i32
  %offset = llvm.and %o, %last : i32
  %end = llvm.add %width, %offset : i32
  %top = llvm.intr.umin(%end, %all) : (i32, i32) -> i32
  %above = llvm.sub %all, %top : i32
  %raised = llvm.shl %x, %above : i32
  %down = llvm.add %above, %offset : i32
  %field = llvm.lshr %raised, %down : i32
  %is_empty = llvm.icmp "eq" %width, %zero : i32
  %r = llvm.select %is_empty, %zero, %field : i1, i32
  llvm.return %r : i32
}

llvm.func @ibfe.model(%w: i32, %o: i32, %x: i32) -> i32 {
  %r = dxil.ibfe %w, %o, %x : i32
  llvm.return %r : i32
}
llvm.func @ibfe(%w: i32, %o: i32, %x: i32) -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %last = llvm.mlir.constant(31 : i32) : i32
  %all = llvm.mlir.constant(32 : i32) : i32
  %width = llvm.and %w, %last : i32
  %offset = llvm.and %o, %last : i32
  %end = llvm.add %width, %offset : i32
  %top = llvm.intr.umin(%end, %all) : (i32, i32) -> i32
  %above = llvm.sub %all, %top : i32
  %raised = llvm.shl %x, %above : i32
  %down = llvm.add %above, %offset : i32
  %field = llvm.ashr %raised, %down : i32
  %is_empty = llvm.icmp "eq" %width, %zero : i32
  %r = llvm.select %is_empty, %zero, %field : i1, i32
  llvm.return %r : i32
}

llvm.func @bfi.model(%w: i32, %o: i32, %x: i32, %y: i32) -> i32 {
  %r = dxil.bfi %w, %o, %x, %y : i32
  llvm.return %r : i32
}
llvm.func @bfi(%w: i32, %o: i32, %x: i32, %y: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %last = llvm.mlir.constant(31 : i32) : i32
  %width = llvm.and %w, %last : i32
  %offset = llvm.and %o, %last : i32
  %bit = llvm.shl %one, %width : i32
  %ones = llvm.sub %bit, %one : i32
  %mask = llvm.shl %ones, %offset : i32
  %moved = llvm.shl %x, %offset : i32
  %changes = llvm.xor %moved, %y : i32
  %inside = llvm.and %changes, %mask : i32
  %r = llvm.xor %inside, %y : i32
  llvm.return %r : i32
}
