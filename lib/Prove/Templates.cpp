// The tables that seeds are made from.

#include "lib/Prove/Seeds.h"
#include "llvm/ADT/ArrayRef.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

// clang-format off
constexpr StringRef kUnary = "%r = call $V $T @llvm.$N($T %a)";
constexpr StringRef kBinary = "%r = call $V $T @llvm.$N($T %a, $T %b)";
constexpr StringRef kTernary = "%r = call $V $T @llvm.$N($T %a, $T %b, $T %c)";
constexpr StringRef kConvert = "%r = call $[$V] @llvm.$N($T %a)";
constexpr StringRef kFastMath = "|fast";
constexpr StringRef kIntegers = "i1|i5|i8|i16|i32|i48|i64|i65|i128";
constexpr StringRef kFloats = "half|float|double";
constexpr StringRef kLegalTypes = "i1|i16|i32|i64|f16|f32|f64|vector<3xf32>";
constexpr StringRef kShared = "@g = addrspace(3) global [4 x $T] poison";
constexpr StringRef kOwn = "@g = internal global [4 x $T] zeroinitializer";
// LLVM 22 does not know these.
constexpr StringRef kLaterUnary = "declare $T @llvm.$N($T)";

constexpr Template kOperations[] = {
  // Instructions.
  {"add sub mul shl", "$T", "%r = $N $V $T %a, %b", "|nuw|nsw|nuw nsw"},
  {"udiv sdiv lshr ashr", "$T", "%r = $N $V $T %a, %b", "|exact"},
  {"urem srem and or xor", "$T", "%r = $N $V $T %a, %b", "|disjoint"},
  {"fadd fsub fmul fdiv frem", "$T", "%r = $N $V $T %a, %b", "|nnan|ninf|nsz|fast"},
  {"fneg", "$T", "%r = fneg $V $T %a", "|nnan|ninf|nsz|fast"},
  {"icmp", "$[i1]", "%r = icmp $V $T %a, %b", "eq|ne|ult|ule|ugt|uge|slt|sle|sgt|sge|samesign ult"},
  {"fcmp", "$[i1]", "%r = fcmp $V $T %a, %b",
   "false|oeq|ogt|oge|olt|ole|one|ord|uno|ueq|ugt|uge|ult|ule|une|true|nnan olt|fast olt"},
  {"select", "$T", "%r = select $V i1 %p, $T %a, $T %b", kFastMath},
  {"freeze", "$T", "%r = freeze $T %a"},
  {"trunc zext sext fptoui fptosi ptrtoint", "$[$V]", "%r = $N $T %a to $[$V]", kIntegers},
  {"trunc", "$[i1]", "%r = trunc $V $T %a to $[i1]", "nuw|nsw"},
  {"zext", "$[i128]", "%r = zext nneg $T %a to $[i128]"},
  {"fptrunc fpext uitofp sitofp", "$[$V]", "%r = $N $T %a to $[$V]", kFloats},
  {"uitofp", "$[float]", "%r = uitofp nneg $T %a to $[float]"},
  {"inttoptr", "i1", "%x = inttoptr $T %a to ptr %r = icmp eq ptr %x, null"},
  {"ptrtoaddr", "i64", "%r = ptrtoaddr $T %a to i64"},
  {"bitcast", "$V", "%r = bitcast $T %a to $V",
   "i2|i16|i24|i32|i64|i96|i128|half|float|double|<2 x i16>|<2 x float>|<4 x i32>|<8 x i1>"},
  {"addrspacecast", "$T", "%x = addrspacecast ptr addrspace(3) @g to ptr %r = load $T, ptr %x", "", kShared},
  {"extractelement", "$L", "%k = zext i32 %i to i64 %r = extractelement $T %a, $V", "i32 1|i32 %i|i64 %k|i8 0|i32 7"},
  {"insertelement", "$T", "%k = zext i32 %i to i64 %x = extractelement $T %b, i32 0 "
   "%r = insertelement $T %a, $L %x, $V", "i32 1|i32 %i|i64 %k"},
  {"shufflevector", "<3 x $L>", "%r = shufflevector $T %a, $T %b, <3 x i32> <i32 3, i32 $V, i32 0>", "1|poison"},
  {"extractvalue", "$V", "%r = extractvalue $T %a, 1", "float|i32"},
  {"insertvalue", "$T", "%x = extractvalue $T %b, 0 %r = insertvalue $T %a, $V %x, 0", "i8|i32"},
  {"alloca load store", "$T", "%m = alloca [4 x $T] %x = getelementptr $T, ptr %m, i32 %i "
   "store $V $T %a, ptr %x %r = load $V $T, ptr %m", "|volatile"},
  {"getelementptr", "$T", "%x = getelementptr $V $T, ptr addrspace(3) @g, i32 %i "
   "store $T %a, ptr addrspace(3) %x %r = load $T, ptr addrspace(3) @g", "|inbounds", kShared},
  {"atomicrmw", "$T", "%r = atomicrmw $V ptr addrspace(3) @g, $T %a seq_cst",
   "xchg|add|sub|and|nand|or|xor|max|min|umax|umin|fadd|fsub|fmax|fmin|uinc_wrap|udec_wrap", kShared},
  {"cmpxchg", "$T", "%x = cmpxchg ptr addrspace(3) @g, $T %a, $T %b seq_cst seq_cst "
   "%r = extractvalue { $T, i1 } %x, 0", "", kShared},
  {"fence", "void", "fence $V seq_cst", R"ir(|syncscope("singlethread")|syncscope("workgroup"))ir"},
  {"br phi", "$T", "br i1 %p, label %then, label %join then: br label %join "
   "join: %r = phi $T [ %a, %entry ], [ %b, %then ]"},
  {"switch", "i32", "switch $T %a, label %join [ $T 1, label %then ] then: br label %join "
   "join: %r = phi i32 [ %i, %entry ], [ 7, %then ]"},
  {"unreachable", "$T", "br i1 %p, label %never, label %join never: unreachable join: %r = freeze $T %a"},
  {"call ret", "$T", "%r = call $T @f($T %a)", "", "define internal $T @f($T %x) { ret $T %x }"},
  {"invoke landingpad resume", "$T", "%r = call $T @f($T %a)", "",
   "define internal $T @id($T %x) { ret $T %x } declare i32 @unwind(...) "
   "define internal $T @f($T %x) personality ptr @unwind { "
   "%y = invoke $T @id($T %x) to label %done unwind label %pad done: ret $T %y "
   "pad: %e = landingpad { ptr, i32 } cleanup resume { ptr, i32 } %e }"},
  {"catchswitch catchpad catchret cleanuppad cleanupret", "void", "call void @f()", "",
   "define internal void @id() { ret void } declare i32 @__CxxFrameHandler3(...) "
   "define internal void @f() personality ptr @__CxxFrameHandler3 { "
   "invoke void @id() to label %done unwind label %clean done: ret void "
   "clean: %c = cleanuppad within none [] cleanupret from %c unwind label %sort "
   "sort: %s = catchswitch within none [label %catch] unwind to caller "
   "catch: %h = catchpad within %s [] catchret from %h to label %done }"},
  {"indirectbr", "void", "indirectbr ptr blockaddress(@seed, %next), [label %next] next:"},
  {"callbr", "void", R"(callbr void asm "", ""() to label %next [] next:)"},
  {"va_arg", "$T", "%m = alloca ptr %r = va_arg ptr %m, $T"},

  // Generic intrinsics.
  {"smax smin umax umin uadd.sat usub.sat sadd.sat ssub.sat ushl.sat sshl.sat expect", "$T", kBinary},
  {"abs ctlz cttz", "$T", "%r = call $T @llvm.$N($T %a, i1 $V)", "false|true"},
  {"ctpop bitreverse bswap", "$T", kUnary},
  {"fshl fshr", "$T", kTernary},
  {"scmp ucmp", "$[$V]", "%r = call $[$V] @llvm.$N($T %a, $T %b)", "i8|i32"},
  {"uadd.with.overflow usub.with.overflow umul.with.overflow sadd.with.overflow ssub.with.overflow "
   "smul.with.overflow", "{ $T, $[i1] }", "%r = call { $T, $[i1] } @llvm.$N($T %a, $T %b)"},
  {"fabs sqrt floor ceil trunc round roundeven rint nearbyint canonicalize sin cos tan asin acos atan "
   "sinh cosh tanh exp exp2 exp10 log log2 log10", "$T", kUnary, kFastMath},
  {"copysign minnum maxnum minimum maximum minimumnum maximumnum pow atan2", "$T", kBinary, kFastMath},
  {"fma fmuladd", "$T", kTernary, kFastMath},
  {"powi", "$T", "%r = call $T @llvm.powi($T %a, i32 %i)"},
  {"ldexp", "$T", "%x = insertelement <1 x i32> poison, i32 %i, i32 0 %n = $V %r = call $T @llvm.ldexp($T %a, $[i32] %n)",
   "freeze i32 %i|shufflevector <1 x i32> %x, <1 x i32> %x, $[i32] zeroinitializer"},
  {"frexp", "{ $T, $[i32] }", "%r = call { $T, $[i32] } @llvm.frexp($T %a)"},
  {"modf sincos", "{ $T, $T }", "%r = call { $T, $T } @llvm.$N($T %a)"},
  {"lround llround lrint llrint", "$[$V]", kConvert, "i32|i64"},
  {"fptoui.sat fptosi.sat", "$[$V]", kConvert, "i1|i8|i32|i64|i128"},
  {"is.fpclass", "$[i1]", "%r = call $[i1] @llvm.is.fpclass($T %a, i32 $V)", "0|3|264|504|516|1023"},
  {"vector.reduce.add vector.reduce.mul vector.reduce.and vector.reduce.or vector.reduce.xor "
   "vector.reduce.smax vector.reduce.smin vector.reduce.umax vector.reduce.umin vector.reduce.fmax "
   "vector.reduce.fmin", "$L", "%r = call $L @llvm.$N($T %a)"},
  // LLVM's verifier lets integers through to these, but not to the fneg.
  {"vector.reduce.fmaximum vector.reduce.fminimum", "$L", "%x = fneg $T %a %r = call $L @llvm.$N($T %x)"},
  {"vector.reduce.fadd vector.reduce.fmul", "$L",
   "%x = extractelement $T %b, i32 0 %r = call $L @llvm.$N($L %x, $T %a)"},
  {"matrix.transpose", "<6 x $T>", "%m = load <6 x $T>, ptr addrspace(3) @g "
   "%r = call <6 x $T> @llvm.$N(<6 x $T> %m, i32 2, i32 3)", "", "@g = addrspace(3) global <6 x $T> poison"},
  {"matrix.multiply", "<4 x $T>", "%m = load <4 x $T>, ptr addrspace(3) @g %n = load <4 x $T>, ptr addrspace(3) @h "
   "%r = call <4 x $T> @llvm.$N(<4 x $T> %m, <4 x $T> %n, i32 2, i32 2, i32 2)", "",
   "@g = addrspace(3) global <4 x $T> poison @h = addrspace(3) global <4 x $T> poison"},
  {"memset", "$T", "%x = trunc i32 %i to i8 call void @llvm.memset(ptr addrspace(3) @g, i8 %x, i32 $V, i1 true) "
   "%r = load $T, ptr addrspace(3) @g", "4|%i", kShared},
  {"memcpy memmove", "$T", "%m = alloca [4 x $T] call void @llvm.$N(ptr %m, ptr addrspace(3) @g, i32 $V, i1 false) "
   "%x = getelementptr $T, ptr %m, i32 %i %r = load $T, ptr %x", "4|%i", kShared},
  {"experimental.memset.pattern", "$T", "call void @llvm.$N(ptr addrspace(3) @g, $T %a, i32 %i, i1 false) "
   "%r = load $T, ptr addrspace(3) @g", "", kShared},
  {"masked.load masked.expandload", "$T", "%m = freeze $[i1] poison "
   "%r = call $T @llvm.$N(ptr align 4 @g, $[i1] %m, $T %a)", "", kOwn},
  {"masked.store masked.compressstore", "$T", "%m = freeze $[i1] poison "
   "call void @llvm.$N($T %a, ptr align 4 @g, $[i1] %m) %r = load $T, ptr @g", "", kOwn},
  {"masked.gather", "$T", "%m = freeze $[i1] poison %x = getelementptr $L, ptr @g, $[i32] zeroinitializer "
   "%r = call $T @llvm.$N($[ptr] align 1 %x, $[i1] %m, $T %a)", "", kOwn},
  {"masked.scatter", "$T", "%m = freeze $[i1] poison %x = getelementptr $L, ptr @g, $[i32] zeroinitializer "
   "call void @llvm.$N($T %a, $[ptr] align 1 %x, $[i1] %m) %r = load $T, ptr @g", "", kOwn},
  {"expect.with.probability", "$T", "%r = call $T @llvm.$N($T %a, $T %b, double 0.5)"},
  {"annotation ptr.annotation", "$T", "%r = call $T @llvm.$N($T %a, ptr null, ptr null, i32 0$V)", "|, ptr null"},
  {"launder.invariant.group strip.invariant.group", "$T", kUnary},
  {"ptrmask", "$T", "%r = call $T @llvm.ptrmask($T %a, i64 -4)"},
  {"is.constant", "i1", "%r = call i1 @llvm.is.constant($T %a)"},
  {"assume", "void", "call void @llvm.assume(i1 %p)"},
  {"lifetime.start lifetime.end", "$T", "%m = alloca $T call void @llvm.$N(ptr %m) %r = load volatile $T, ptr %m"},
  {"trap debugtrap donothing sideeffect", "void", "call void @llvm.$N()"},

  // HLSL's intrinsics.
  {"dx.frac dx.rsqrt dx.saturate dx.degrees dx.radians dx.normalize", "$T", kUnary, kFastMath},
  {"dx.step dx.cross", "$T", kBinary, kFastMath},
  {"dx.lerp dx.nclamp dx.sclamp dx.uclamp dx.imad dx.umad", "$T", kTernary, kFastMath},
  {"dx.isinf dx.isnan", "$[$V]", kConvert, "i1"},
  {"dx.sign dx.firstbitlow dx.firstbituhigh dx.firstbitshigh", "$[$V]", kConvert, "i32"},
  {"dx.legacyf16tof32", "$[$V]", kConvert, "float"},
  {"dx.legacyf32tof16", "$[$V]", kConvert, "i32", "declare $[i32] @llvm.$N($T)"},
  {"dx.all dx.any", "i1", "%r = call i1 @llvm.$N($T %a)"},
  {"dx.fdot dx.sdot dx.udot", "$L", "%r = call $V $L @llvm.$N($T %a, $T %b)", kFastMath},
  {"dx.dot2", "$T", "%r = call $T @llvm.$N($T %a, $T %b, $T %c, $T %a)"},
  {"dx.dot3", "$T", "%r = call $T @llvm.$N($T %a, $T %b, $T %c, $T %b, $T %c, $T %c)"},
  {"dx.dot4", "$T", "%r = call $T @llvm.$N($T %a, $T %b, $T %c, $T %a, $T %b, $T %c, $T %c, $T %a)"},
  {"dx.dot2add", "float", "%x = bitcast i32 %i to float %r = call float @llvm.$N(float %x, $T %a, $T %b, $T %c, $T %a)"},
  {"dx.dot4add.i8packed dx.dot4add.u8packed", "$T", kTernary},
  {"dx.asdouble", "$[double]", "%r = call $[double] @llvm.$N($T %a, $T %b)"},
  {"dx.splitdouble", "{ $[i32], $[i32] }", "%r = call { $[i32], $[i32] } @llvm.$N($T %a)"},
  {"dx.imul dx.umul", "{ $T, $T }", "%r = call { $T, $T } @llvm.$N($T %a, $T %b)", "", "declare { $T, $T } @llvm.$N($T, $T)"},
  {"dx.thread.id dx.group.id dx.thread.id.in.group", "i32", "%r = call i32 @llvm.$N(i32 0)"},
  {"dx.flattened.thread.id.in.group dx.wave.getlaneindex dx.wave.get.lane.count", "i32", "%r = call i32 @llvm.$N()"},
  {"dx.wave.is.first.lane", "i1", "%r = call i1 @llvm.$N()"},
  {"dx.wave.all dx.wave.any", "$T", kUnary},
  {"dx.wave.active.countbits dx.wave.prefix.bit.count", "i32", "%r = call i32 @llvm.$N(i1 %p)", "", "declare i32 @llvm.$N(i1)"},
  {"dx.wave.ballot", "<4 x i32>", "%r = call <4 x i32> @llvm.$N(i1 %p)"},
  {"dx.wave.readlane", "$T", "%r = call $T @llvm.$N($T %a, i32 %i)"},
  {"dx.wave.all.equal", "$[$V]", kConvert, "i1", "declare $[i1] @llvm.$N($T)"},
  {"dx.wave.reduce.sum dx.wave.reduce.usum dx.wave.reduce.min dx.wave.reduce.umin dx.wave.reduce.max "
   "dx.wave.reduce.umax dx.ddx.coarse dx.ddy.coarse dx.ddx.fine dx.ddy.fine", "$T", kUnary},
  {"dx.wave.reduce.and dx.wave.reduce.or dx.wave.reduce.xor dx.wave.product dx.wave.uproduct dx.wave.prefix.sum "
   "dx.wave.prefix.usum dx.wave.prefix.product dx.wave.prefix.uproduct dx.quad.read.across.x "
   "dx.quad.read.across.y dx.quad.read.across.diagonal", "$T", kUnary, "", kLaterUnary},
  {"dx.interlocked.add dx.interlocked.or", "$T", "%r = call $T @llvm.$N(ptr addrspace(3) @g, $T %a)", "",
   "@g = addrspace(3) global $T poison declare $T @llvm.$N(ptr addrspace(3), $T)"},
  {"dx.all.memory.barrier dx.all.memory.barrier.with.group.sync "
   "dx.device.memory.barrier dx.device.memory.barrier.with.group.sync dx.group.memory.barrier "
   "dx.group.memory.barrier.with.group.sync", "void", "call void @llvm.$N()", "", "declare void @llvm.$N()"},
  {"dx.discard", "void", "call void @llvm.$N(i1 %p)"},
  {"dx.resource.getpointer", "$T",
   R"(%h = call target("dx.RawBuffer", $T, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
      %x = call ptr @llvm.$N(target("dx.RawBuffer", $T, 1, 0) %h, i32 %i) %r = load $T, ptr %x store $T %a, ptr %x)"},
  {"dx.resource.load.rawbuffer dx.resource.store.rawbuffer", "{ $T, i1 }",
   R"(%h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
      %r = call { $T, i1 } @llvm.dx.resource.load.rawbuffer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %i, i32 0)
      call void @llvm.dx.resource.store.rawbuffer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %i, i32 0, $T %a))"},
  {"dx.resource.load.typedbuffer dx.resource.store.typedbuffer", "{ $T, i1 }",
   R"(%h = call target("dx.TypedBuffer", $T, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
      %r = call { $T, i1 } @llvm.dx.resource.load.typedbuffer(target("dx.TypedBuffer", $T, 1, 0, 0) %h, i32 %i)
      call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", $T, 1, 0, 0) %h, i32 %i, $T %a))"},
};

constexpr StringRef kBothOrders = "%x, %y|%y, %x";
constexpr StringRef kWithConstant = "$T %a, 0.0|$T 0.0, %a|$T %a, -0.0|$T -0.0, %a|$T %a, 1.0|$T 1.0, %a|$T 3.0, 2.0";
constexpr StringRef kThreeWithConstant =
  "$T %a, $T 0.0, $T %c|$T -0.0, $T %a, $T %c|$T %a, $T 1.0, $T %c|$T 1.0, $T %a, $T %c|"
  "$T %a, $T -1.0, $T %c|$T -1.0, $T %a, $T %c|$T %a, $T %b, $T 0.0|$T 2.0, $T 3.0, $T %c";
constexpr StringRef kDotted = "<2 x float>|<3 x float>|<4 x float>|<2 x half>|<3 x half>|<4 x half>";
constexpr StringRef kRegrouped = "fast $T %x, 5.0|fast $T 5.0, %x|fast $T %y, 5.0|fast $T 5.0, %y|$T %x, 5.0";

constexpr Template kSituations[] = {
  // Constants.
  {"add sub mul udiv sdiv urem and or xor shl lshr ashr", "$L", "%r = $N $L $V", "%a, 0|%a, 1|%a, 4|%a, -1|0, %a|3, %a|7, 3"},
  {"add and", "$L", "%x = $N $V $L %a, 13 %r = $N $L %x, 6", "|nsw"},
  {"select", "$T", "%r = select i1 $V", "true, $T %a, $T %b|false, $T %a, $T %b|%p, $T %a, $T %a"},
  {"freeze", "$T", "%r = freeze $T $V", "poison|undef|zeroinitializer"},
  {"select", "$T", "%r = select i1 %p, $T %a, $T $V", "poison|undef|zeroinitializer"},
  {"extractelement", "$T", "%r = $N <2 x $T> <$V>, i32 1", "$T 0, $T 1|$T 2.0, $T 0.5"},
  {"pow", "$T", "%r = call $V $T @llvm.pow($T %a, $T 2.0)", kFastMath},
  {"powi", "$T", "%r = call $T @llvm.powi($T %a, i32 $V)", "0|1|2|3|-1"},
  {"log2 asin acos", "$T", "%r = call $T @llvm.$N($T $V)", "0x7FF0000000000000|0xFFF0000000000000"},
  {"dx.fdot", "$T", "%m = load <$V x $T>, ptr addrspace(3) @g %r = call $T @llvm.$N(<$V x $T> %m, <$V x $T> %m)", "4|5",
   "@g = addrspace(3) global <$V x $T> poison"},
  // Operations that undo each other, and bits that are known.
  {"sub", "$T", "%x = add $V $T %a, %b %r = sub $T %x, %b", "|nsw"},
  {"zext sext", "$T", "%x = $N $T %a to $[$V] %r = trunc $[$V] %x to $T", "i64|i128"},
  {"zext sext", "$[i64]", "%x = $V $T %a, %b %y = $V $T %x, %c %r = $N $T %y to $[i64]", "add|and|lshr|ashr|urem"},
  {"zext", "i1", "%x = zext i1 %p to $T %r = icmp ne $T %x, 0"},
  {"and", "$L", "%x = $V %r = and $L %x, 3", "shl $L %a, 2|urem $L %a, 3|select i1 %p, $L 1, $L 2"},
  {"bitcast", "$T", "%x = bitcast $T %a to $V %r = bitcast $V %x to $T", "$T|i16|i32|i64|float|double"},
  {"bitcast", "double", "%x = zext i32 %a to i64 %y = zext i32 %b to i64 %z = shl i64 %y, 32 "
   "%w = or i64 $V %r = bitcast i64 %w to double", "%x, %z|%z, %x"},
  {"dx.asdouble", "double", "%r = call double @llvm.$N(i32 1, i32 $V)", "2"},
  {"fabs", "$T", "%x = call $T @llvm.fabs($T %a) %r = fmul $T %x, %b"},
  {"umul.with.overflow smul.with.overflow", "{ $V, i1 }", "%x = trunc $T %a to $V %y = trunc $T %b to $V "
   "%r = call { $V, i1 } @llvm.$N($V %x, $V %y)", "i17"},
  {"umax", "$T", "%r = call $T @llvm.$N($T %a, $T 0)", "", "", kIntegers},
  // Fields of bits.
  {"and", "i32", "%x = lshr $V %r = and i32 %x, 255", "i32 %a, 8|exact i32 %a, %b"},
  {"ashr", "i32", "%x = shl $V %r = ashr i32 %x, 24", "i32 %a, 24|nuw i32 %a, 8"},
  {"or", "i32", "%x = and i32 %a, -65281 %s = shl i32 %b, 8 %y = and i32 %s, 65280 %r = or i32 $V", kBothOrders},
  {"or", "i32", "%x = and i32 %a, -256 %y = and i32 %b, 255 %r = or i32 $V", kBothOrders},
  {"or", "i32", "%x = and i32 %a, 255 %y = shl i32 %b, 8 %r = or i32 $V", kBothOrders},
  // Floats with constants, or with factors in common. The strict ones show a rule that lacks its guard.
  {"fadd fsub fmul fdiv", "$T", "%r = $N fast $V", kWithConstant, "", kFloats},
  {"fadd fsub fmul fdiv", "$T", "%r = $N $V", kWithConstant, "", "float"},
  {"fmuladd", "$T", "%r = call fast $T @llvm.$N($V)", kThreeWithConstant, "", kFloats},
  {"fmuladd", "$T", "%r = call $T @llvm.$N($V)", kThreeWithConstant, "", "float"},
  {"fadd fsub", "$T", "%x = fneg fast $T %b %r = $N $V", "fast $T %a, %x|fast $T %x, %a|$T %a, %x", "", kFloats},
  {"0 1 2 3", "$L", "%x = insertelement $T %a, $L 0.0, i32 $N %r = call $V",
   "fast $L @llvm.dx.fdot($T %x, $T %b)|fast $L @llvm.dx.fdot($T %b, $T %x)|$L @llvm.dx.fdot($T %x, $T %b)", "", kDotted},
  {"dx.fdot", "$L", "%r = call $V $L @llvm.$N($T splat ($L 2.0), $T splat ($L 3.0))", kFastMath, "", kDotted},
  {"sqrt dx.rsqrt exp2 log2 sin cos fabs floor ceil trunc roundeven dx.frac dx.saturate", "$T",
   "%r = call fast $T @llvm.$N($T $V)", "2.5|-0.75", "", "float"},
  {"fmul", "$T", "%x = fmul fast $T %a, 2.0 %y = fmul fast $T 3.0, %b %r = fmul $V", kRegrouped, "", kFloats},
  {"fmuladd", "$T", "%x = fmul fast $T %a, 2.0 %y = fmul fast $T 3.0, %b %r = call fast $T @llvm.$N($V, $T %c)",
   "$T %x, $T 5.0|$T 5.0, $T %x|$T %y, $T 5.0|$T 5.0, $T %y", "", kFloats},
  // Local arrays of constants.
  {"store", "i32", "%m = alloca [2 x i32] store i32 5, ptr %m %x = getelementptr i32, ptr %m, i32 1 store i32 7, ptr %x "
   "%y = getelementptr i32, ptr %m, i32 %i %r = load i32, ptr %y"},
  {"memcpy", "i32", "%m = alloca [2 x i32], align 4 call void @llvm.$N(ptr %m, ptr @g, i32 8, i1 false) "
   "%y = getelementptr i32, ptr %m, i32 %i %r = load i32, ptr %y", "", "@g = constant [2 x i32] [i32 5, i32 7], align 4"},
  // Lanes that move.
  {"bitcast", "$V", "%r = bitcast $T %a to $V", "<1 x i32>|<1 x double>|<2 x i48>|<2 x i12>"},
  {"bitcast", "$T", "%x = insertelement <1 x $T> poison, $T %a, i32 0 %r = bitcast <1 x $T> %x to $T"},
  {"vector.reverse", "$T", "%r = call $T @llvm.$N($T %a)"},
  {"vector.extract", "<1 x $L>", "%r = call <1 x $L> @llvm.$N($T %a, i64 1)"},
  {"vector.insert", "$T", "%x = shufflevector $T %b, $T %b, <1 x i32> zeroinitializer "
   "%r = call $T @llvm.$N($T %a, <1 x $L> %x, i64 1)"},
  // Pointers as addresses.
  {"pointers", "$V", "%m = alloca [4 x i32] %n = alloca [4 x i32] %s = alloca [2 x ptr] "
   "%x = getelementptr i32, ptr %m, i32 %i %y = select i1 %p, ptr %x, ptr %n %z = freeze ptr %y "
   "%w = call ptr @llvm.ptrmask(ptr %z, i64 -4) %slot = getelementptr ptr, ptr %s, i32 %i store ptr %w, ptr %slot "
   "%v = load ptr, ptr %s store i32 %i, ptr %v %e = icmp eq ptr %v, null %f = icmp ult ptr %v, %x "
   "%r = xor $V %e, %f", "i1"},
};

constexpr StringRef kLoads = "i1|i8|i24|i32|i64|half|float|double|ptr|<1 x i32>|<2 x i16>|<2 x float>";
constexpr Template kForwardings[] = {
  {"0 1 2 4", "$V", "store $T %a, ptr @g %r = load $V, ptr getelementptr (i8, ptr @g, i32 $N)", kLoads,
   "@g = global [32 x i8] poison"},
  {"0 4", "$V", "store $T zeroinitializer, ptr @g %r = load $V, ptr getelementptr (i8, ptr @g, i32 $N)", kLoads,
   "@g = global [32 x i8] poison"},
  {"0 65 %x", "$T", "%x = trunc i32 %i to i8 call void @llvm.memset(ptr @g, i8 $N, i32 32, i1 false) "
   "%r = load $T, ptr @g", "", "@g = global [32 x i8] poison"},
};

constexpr Template kDialectSituations[] = {
  {"dxil-expand-geometry", "$V", "%r = dx.sdot %a, %b : ($V, $V) -> $V", kIntegers},
  {"dxil-expand-geometry", "$V", "%r = dx.udot %a, %b : ($V, $V) -> $V", kIntegers},
  {"dxil-define-values dxil-select", "$V", "%r = llvm.mlir.zero : $V", kLegalTypes},
  {"dxil-elim-vector", "$V", "%r = llvm.freeze %a : $V", "!llvm.struct<()>|!llvm.struct<(i8, f32)>"},
  {"dxil-elim-vector", "$V", "%c = llvm.mlir.undef : i1 %r = llvm.select %c, %a, %b : i1, $V", "!llvm.struct<()>"},
  {"dxil-elim-vector", "$V", "%r = dx.fields : () -> $V", "!llvm.struct<()>"},
  {"dxil-elim-vector", "$V", "%x = llvm.ptrtoint %a : $V to vector<2xi64> %y = llvm.inttoptr %x : vector<2xi64> to $V "
   "%r = llvm.intr.ptrmask %y, %x : ($V, vector<2xi64>) -> $V", "vector<2x!llvm.ptr>"},
  {"dxil-forward-handle-accesses", "$V", "%x = dx.resource.casthandle %a : ($V) -> !dxil.handle "
   "%r = dx.resource.casthandle %x : (!dxil.handle) -> $V", R"(!llvm.target<"dx.RawBuffer", i32, 1, 0>)"},
  {"dxil-select", "$V", "%r = llvm.mlir.undef : $V", kLegalTypes},
  {"dxil-select", "$V", "%r = llvm.mlir.poison : $V", kLegalTypes},
};
// clang-format on

ArrayRef<Template> prove::getOperations() { return kOperations; }
ArrayRef<Template> prove::getSituations() { return kSituations; }
ArrayRef<Template> prove::getForwardings() { return kForwardings; }
ArrayRef<Template> prove::getDialectSituations() { return kDialectSituations; }
