// The seeds for the rules about memory, resources and threads. The prover tries
// the other alignments and kinds of update by itself.

#include "lib/Prove/Seeds.h"
#include "llvm/ADT/ArrayRef.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

// clang-format off
constexpr StringRef kScalars = "i8|i16|i32|i64|half|float|double";
constexpr StringRef kArrays = "@g = addrspace(3) global [16 x $T] poison @h = addrspace(3) global [16 x $T] poison";
constexpr StringRef kBytes = "@g = addrspace(3) global [64 x i8] poison, align 8 "
                             "@h = internal global [64 x i8] zeroinitializer, align 8";
constexpr StringRef kOld = "lib_6_3";
constexpr StringRef kNew = "lib_6_6+";
constexpr StringRef kBuffers =
  R"(target("dx.RawBuffer", i8, 1, 0)|target("dx.RawBuffer", $T, 1, 0)|target("dx.TypedBuffer", $T, 1, 0, 0))";

constexpr Template kSituations[] = {
  // Atomics.
  {"private", "$T", "%m = alloca [4 x $T] %x = getelementptr $T, ptr %m, i32 %i store volatile $T %b, ptr %m "
   "%r = atomicrmw xchg ptr %x, $T %a monotonic", "", "", kScalars, kOld},
  {"private", "{ $T, i1 }", "%m = alloca [4 x $T] %x = getelementptr $T, ptr %m, i32 %i "
   "%r = cmpxchg ptr %x, $T %a, $T %b monotonic monotonic", "", "", "i8|i32|i64", kOld},
  {"private", "i1", "%m = alloca [4 x ptr] %n = alloca i32 %x = getelementptr ptr, ptr %m, i32 %i "
   "%y = atomicrmw xchg ptr %x, ptr %n monotonic %z = cmpxchg ptr %m, ptr %y, ptr %n monotonic monotonic "
   "%r = extractvalue { ptr, i1 } %z, 1"},
  {"shared", "$T", "%x = getelementptr $T, ptr addrspace(3) @g, i32 %i %r = load atomic $T, ptr addrspace(3) %x $V, align 8 "
   "store atomic $T %a, ptr addrspace(3) @g $V, align 8", "monotonic|seq_cst", kArrays, kScalars, kNew},
  {"shared", "i32", "%x = getelementptr $T, ptr addrspace(3) @g, i32 %i store $T %a, ptr addrspace(3) %x "
   "%y = load $T, ptr addrspace(3) @g %z = zext $T %y to i32 %r = atomicrmw add ptr addrspace(3) %x, i32 %z monotonic",
   "", kArrays, "i8|i16", kNew},
  {"shared", "$T", "%x = getelementptr $T, ptr addrspace(3) @g, i32 %i store $T %a, ptr addrspace(3) %x "
   "%y = load $T, ptr addrspace(3) @g %r = atomicrmw add ptr addrspace(3) %x, $T %y monotonic", "", kArrays, "i8|i16", kNew},
  // Any scalar at any byte.
  {"words", "$T", "%x = getelementptr i8, ptr addrspace($V) @g, i32 %i store $T %a, ptr addrspace($V) %x, align 1 "
   "%r = load $T, ptr addrspace($V) @g, align 4", "0|3", "@g = internal addrspace($V) global [64 x i8] undef",
   "i1|i5|i8|i16|i24|i32|i48|i64|half|float|double", kNew},
  {"copy", "void", "%x = getelementptr i64, ptr @h, i32 %i %y = load i64, ptr %x store i64 %y, ptr addrspace(3) @g",
   "", kBytes},

  {"shared", "i32", "%x = getelementptr i8, ptr addrspace(3) @g, i32 %i store $T %a, ptr addrspace(3) %x "
   "%y = atomicrmw add ptr addrspace(3) @g, $T %b monotonic %r = atomicrmw add ptr addrspace(3) @g, i32 %i monotonic",
   "", kBytes, "i8|i16", kNew},
  {"shared", "i64", "%x = getelementptr i8, ptr addrspace(3) @g, i32 %i store $T %a, ptr addrspace(3) %x "
   "%r = atomicrmw add ptr addrspace(3) @g, i64 1 monotonic", "", kBytes, "i8|i16|float", kNew},
  {"dxil-split-accesses", "void", "%x = load $V, ptr %a store $V %x, ptr %b", R"(<{ target("dx.Padding", 12), float }>)", "", "ptr"},
  // Pointers that get a type.
  {"dxil-prepare", "$V", "store $V zeroinitializer, ptr @h %r = load $V, ptr @h", "i32|float|<2 x float>", kBytes},
  {"dxil-prepare", "{ $T, i1 }", "%x = atomicrmw add ptr addrspace(3) @g, $T %a monotonic "
   "%r = cmpxchg ptr addrspace(3) @g, $T %x, $T %b monotonic monotonic", "", kBytes, "i32|i64"},
  {"dxil-prepare", "void", "%x = load $V, ptr @h store $V %x, ptr @h", R"(target("dx.RawBuffer", i8, 1, 0))", kBytes},
  {"dxil-prepare", "ptr", "%r = getelementptr float, ptr @h, i32 %i", "", kBytes},

  // Transfers.
  {"memset memset.inline", "void", "%x = trunc i32 %i to i8 call void @llvm.$N(ptr addrspace(3) align 4 @g, i8 %x, $V, i1 false)",
   "i32 7|i32 160|i64 4294967296", "@g = addrspace(3) global [64 x i32] poison"},
  {"memcpy memcpy.inline memmove", "void", "call void @llvm.$N(ptr addrspace(3) align 4 @g, ptr addrspace(3) align 4 @h, $V, i1 false)",
   "i32 7|i32 160|i64 4294967296", "@g = addrspace(3) global [64 x i32] poison @h = addrspace(3) global [64 x i32] poison"},
  {"memmove", "void", "%x = getelementptr $T, ptr addrspace(3) @g, i32 %i %n = mul i32 %a, $V "
   "call void @llvm.memmove(ptr addrspace(3) align 4 @g, ptr addrspace(3) align 4 %x, i32 %n, i1 false)", "1|4", kArrays, "i32", kOld},
  {"memcmp bcmp", "i32", "%r = call i32 @$N(ptr @h, ptr @k, i32 %i)", "",
   "@h = global [64 x i8] zeroinitializer @k = global [64 x i8] zeroinitializer declare i32 @$N(ptr, ptr, i32)"},
  {"masked.load masked.expandload", "$T", "%m = icmp eq $T %b, %c %r = call $T @llvm.$N(ptr align 4 @h, $[i1] %m, $T %a)",
   "", kBytes, "<2 x i32>|<3 x i8>", kOld},
  {"matrix", "<4 x $T>", "%r = call <4 x $T> @llvm.matrix.column.major.load(ptr @h, i32 %i, i1 false, i32 2, i32 2) "
   "call void @llvm.matrix.column.major.store(<4 x $T> %r, ptr @h, i32 %i, i1 false, i32 2, i32 2)",
   "", kBytes, "i32|float", kOld},
  {"matrix.multiply", "<4 x $L>", "%r = call <4 x $L> @llvm.$N($T %a, $T %b, i32 2, i32 1, i32 2)", "", "",
   "<2 x i32>|<2 x float>", kOld},

  // Pointers into buffers.
  {"buffer", "$T", "$H %x = call ptr @llvm.dx.resource.getpointer($V %h, i32 %i) %r = load $T, ptr %x store $T %a, ptr %x",
   kBuffers, "", "i8|i16|i32|i64|double|<2 x i16>|<3 x float>", "lib_6_3 lib_6_6+"},
  {"buffer", "$T", "$H %x = call ptr @llvm.dx.resource.getpointer($V %h, i32 %i) %r = load $T, ptr %x, align 1 "
   "store $T %a, ptr %x, align 1", R"(target("dx.RawBuffer", i8, 1, 0))", "", "i32|i64", kOld},
  {"buffer", "$T", "$H %x = call ptr @llvm.dx.resource.getpointer($V %h, i32 %i) %y = getelementptr $T, ptr %x, i32 1 "
   "%r = load $T, ptr %y %s = load $T, ptr %x store $T %s, ptr %y store $T %a, ptr %x",
   R"(target("dx.RawBuffer", <4 x i32>, 1, 0)|target("dx.TypedBuffer", <4 x i32>, 1, 0, 0))", "", "i8|i32", kOld},
  {"buffer", "i32", "$H %x = call ptr @llvm.dx.resource.getpointer($V %h, i32 %i) %y = getelementptr i32, ptr %x, i32 %a "
   "%s = load i32, ptr %y store i32 %b, ptr %y %t = atomicrmw add ptr %y, i32 %s monotonic "
   "%u = cmpxchg ptr %y, i32 %t, i32 %c monotonic monotonic %r = extractvalue { i32, i1 } %u, 0",
   R"(target("dx.RawBuffer", [3 x i32], 1, 0)|target("dx.RawBuffer", i32, 1, 0))", "", "i32", kOld},
  {"buffer", "i32", "$H %x = call ptr @llvm.dx.resource.getpointer($V %h, i32 %i) %j = and i32 %a, 3 "
   "%y = getelementptr inbounds <4 x i32>, ptr %x, i32 0, i32 %j %r = load i32, ptr %y store i32 %b, ptr %y",
   R"(target("dx.TypedBuffer", <4 x i32>, 1, 0, 0))", "", "i32", kOld},
  {"buffer", "$T", "$H %x = call ptr @llvm.dx.resource.getpointer($V %h, i32 %i) %s = load atomic $T, ptr %x monotonic, align 8 "
   "store atomic $T %s, ptr %x monotonic, align 8 %r = atomicrmw xchg ptr %x, $T %a monotonic", kBuffers, "", "i32|i64|float", kNew},
  {"buffer", "{ $T, i1 }", "$H %x = call ptr @llvm.dx.resource.getpointer($V %h, i32 %i) "
   "%r = cmpxchg ptr %x, $T %a, $T %b monotonic monotonic", kBuffers, "", "i16|i32|i64", kNew},
  {"buffer", "i1", "$H %x = call { $T, i1 } @llvm.dx.resource.load.rawbuffer($V %h, i32 %i, i32 4) "
   "%r = extractvalue { $T, i1 } %x, 1", R"(target("dx.RawBuffer", i8, 1, 0))", "", "i32|[5 x i32]", kOld},
  {"buffer", "$T", "$H %x = call { $T, i1 } @llvm.dx.resource.load.rawbuffer($V %h, i32 %i, i32 %i) "
   "%r = extractvalue { $T, i1 } %x, 0", R"(target("dx.RawBuffer", i8, 1, 0)|target("dx.RawBuffer", [8 x $T], 1, 0))",
   "", "i32|double|<4 x float>", kOld},
  {"buffer", "float", "$H %x = call { <4 x float>, i1 } @llvm.dx.resource.load.rawbuffer($V %h, i32 %i, i32 0) "
   "%y = extractvalue { <4 x float>, i1 } %x, 0 %r = extractelement <4 x float> %y, i32 1", R"(target("dx.RawBuffer", <4 x float>, 1, 0))"},
  {"1 -1", "i32", "$H %r = call i32 @llvm.dx.resource.updatecounter($V %h, i8 $N)", R"(target("dx.RawBuffer", i32, 1, 0))"},

  {"texture", "$T", "$H %j = insertelement <2 x i32> zeroinitializer, i32 %i, i32 1 "
   "%x = call ptr @llvm.dx.resource.getpointer.texture($V %h, <2 x i32> %j) %r = load $T, ptr %x store $T %a, ptr %x",
   R"(target("dx.Texture", $T, 1, 0, 0, 2))", "declare ptr @llvm.dx.resource.getpointer.texture($V, <2 x i32>)", "i32|<4 x float>", kOld},
  {"constants", "$T", "$H %x = call ptr addrspace(2) @llvm.dx.resource.getbasepointer($V %h) "
   "%y = getelementptr $T, ptr addrspace(2) %x, i32 %i %z = getelementptr $T, ptr addrspace(2) %x, i32 1 "
   "%s = load $T, ptr addrspace(2) %y %t = load $T, ptr addrspace(2) %z %r = add $T %s, %t",
   R"(target("dx.CBuffer", { [8 x $T] }))", "declare ptr addrspace(2) @llvm.dx.resource.getbasepointer($V)", "i32|i64", kOld},


  // Hints.
  {"hints", "void", "%m = alloca i32 store volatile i32 %i, ptr %m $V",
   "call void @llvm.prefetch(ptr %m, i32 0, i32 0, i32 1)|call void @llvm.var.annotation(ptr %m, ptr null, ptr null, i32 0, ptr null)|"
   "%x = call ptr @llvm.invariant.start(i64 4, ptr %m) call void @llvm.invariant.end(ptr %x, i64 4, ptr %m)"},
  {"threadlocal.address", "i32", "%x = call ptr @llvm.$N(ptr @g) %r = load volatile i32, ptr %x", "", "@g = thread_local global i32 0"},
  {"dx.ddx.coarse dx.ddy.coarse dx.ddx.fine dx.ddy.fine", "float", "%r = call float @llvm.$N(float 0x7FF0000000000000)"},

  // Other stages.
  {"fence", "void", "", "", R"(define void @main() "hlsl.shader"="pixel" { fence seq_cst ret void })", "", "ps_6_0"},
};

constexpr StringRef kResources = "dxil-lower-resources";
// A texture's kind, and the lanes of its coordinates, offsets and directions.
constexpr StringRef kFlat = "1 1 1 1|2 2 2 2|4 3 3 3|6 2 1 1|7 3 2 2";
constexpr StringRef kSampled = "1 1 1 1|2 2 2 2|4 3 3 3|5 3 1 3|6 2 1 1|7 3 2 2|9 4 1 3";
constexpr StringRef kGathered = "2 2 2|5 3 1|7 3 2|9 4 1";
constexpr StringRef kColors = "f32|vector<4xf32>|vector<2xf16>";
constexpr StringRef kTexels = "f32|vector<4xf32>|vector<2xi32>|vector<2xf16>|i64";
constexpr StringRef kReadOnly = R"(!llvm.target<"dx.Texture", $T, 0, 0, 0, $0>)";
constexpr StringRef kWritable = R"(!llvm.target<"dx.Texture", $T, 1, 0, 0, $0>)";
constexpr StringRef kStructured = R"(!llvm.target<"dx.RawBuffer", vector<4xf32>, 1, 0>)";
constexpr StringRef kConstants = R"(!llvm.target<"dx.CBuffer", !llvm.struct<(vector<4xi32>, vector<4xi32>)>>)";

constexpr PassTemplate kPassSituations[] = {
  {kResources, "dx.resource.load.level", "%h|$1i32|i32|$2i32", "$T", kTexels, kFlat, kReadOnly},
  {kResources, "dx.resource.load.level", "%h|$1i32|i32|$2i32", "$T", kTexels, kFlat, kWritable},
  {kResources, "dx.resource.load.level dx.resource.load.ms", "%h|$1i32|i32|$2i32", "$T", kTexels,
   "3 2 2 0|8 3 2 0|3 2 2 1|8 3 2 1", R"(!llvm.target<"dx.MSTexture", $T, $3, 4, 0, $0>)"},
  {kResources, "dx.resource.store.texture", "%h|$1i32|$T", "", kTexels, kFlat, kWritable},
  {kResources, "dx.resource.store.texture", "%h|$1i32|$T", "", kTexels, "3 2|8 3",
   R"(!llvm.target<"dx.MSTexture", $T, 1, 4, 0, $0>)"},
  {kResources, "dx.resource.getdimensions.x", "%h", "i32", "f32", "0|1", R"(!llvm.target<"dx.Texture", $T, $0, 0, 0, 1>)"},
  {kResources, "dx.resource.getdimensions.x", "%h", "i32", "f32", "", R"(!llvm.target<"dx.TypedBuffer", $T, 1, 0, 0>)"},
  {kResources, "dx.resource.getdimensions.xy", "%h", "vector<2xi32>", "f32", "2|7", kReadOnly},
  {kResources, "dx.resource.getdimensions.levels.xy", "%h|i32", "vector<3xi32>", "f32", "0|1",
   R"(!llvm.target<"dx.Texture", $T, $0, 0, 0, 2>)"},

  {kResources, "dx.resource.sample", "%h|%s|$1f32|$2i32", "$T", kColors, kSampled, kReadOnly},
  {kResources, "dx.resource.sample.clamp", "%h|%s|$1f32|$2i32|f32", "$T", kColors, kSampled, kReadOnly},
  {kResources, "dx.resource.samplebias dx.resource.samplecmp dx.resource.samplelevel dx.resource.samplecmplevelzero",
   "%h|%s|$1f32|f32|$2i32", "$T", kColors, kSampled, kReadOnly},
  {kResources, "dx.resource.samplebias.clamp dx.resource.samplecmp.clamp", "%h|%s|$1f32|f32|$2i32|f32", "$T",
   kColors, kSampled, kReadOnly},
  {kResources, "dx.resource.samplegrad", "%h|%s|$1f32|$3f32|$3f32|$2i32", "$T", kColors, kSampled, kReadOnly},
  {kResources, "dx.resource.samplegrad.clamp", "%h|%s|$1f32|$3f32|$3f32|$2i32|f32", "$T", kColors, kSampled, kReadOnly},
  {kResources, "dx.resource.gather", "%h|%s|$1f32|i32|$2i32", "$T", "vector<4xf32>", kGathered, kReadOnly},
  {kResources, "dx.resource.gather.cmp", "%h|%s|$1f32|f32|i32|$2i32", "$T", "vector<4xf32>", kGathered, kReadOnly},
  {kResources, "dx.resource.calculate.lod dx.resource.calculate.lod.unclamped", "%h|%s|$3f32", "f32", "f32",
   kSampled, kReadOnly},

  {kResources, "dx.resource.load.cbufferrow.2", "%h|i32", "!llvm.struct<($T, $T)>", "i64|f64", "", kConstants},
  {kResources, "dx.resource.load.cbufferrow.4", "%h|i32", "!llvm.struct<($T, $T, $T, $T)>", "i32|f32", "", kConstants},
  {kResources, "dx.resource.load.cbufferrow.8", "%h|i32", "!llvm.struct<($T, $T, $T, $T, $T, $T, $T, $T)>", "i16|f16",
   "", kConstants},
  {kResources, "dx.resource.nonuniformindex", "i32", "i32"},
  {kResources, "dx.coverage dx.sample.index", "", "i32"},
  {kResources, "dx.load.input.row", "i32 0|i32|i8 0|i32", "$T", "i1|i8|i16|f16|vector<3xf32>", "", "", "lib_6_3"},
  {kResources, "dx.store.output.row", "i32 $0|i32|i8 0|$T", "", "i1|i8|i16|f16|vector<3xf32>", "0|1", "", "lib_6_3"},
  {"dxil-elim-vector", "llvm.intr.ldexp", "vector<2xf32>|i32", "vector<2xf32>"},
  {kResources, "dx.resource.load.rawbuffer", "%h|i32|i32", "!llvm.struct<($T, i1)>", "i32|vector<3xf32>", "", kStructured, "cs_6_0"},
  {kResources, "dx.resource.store.rawbuffer", "%h|i32|i32 0|$T", "", "i32|vector<3xf32>", "", kStructured, "cs_6_0"},
  {"dxil-elim-vector", "llvm.addrspacecast", "vector<2x!llvm.ptr<3>>", "vector<2x!llvm.ptr>"},
  {"dxil-elim-vector", "llvm.ptrtoint", "vector<2x!llvm.ptr>", "vector<2xi64>"},
  {"dxil-elim-vector", "llvm.inttoptr", "vector<2xi64>", "vector<2x!llvm.ptr>"},
  {"dxil-elim-vector", "llvm.intr.ptrmask", "vector<2x!llvm.ptr>|vector<2xi64>", "vector<2x!llvm.ptr>"},
  {"dxil-split-accesses", "llvm.load", "!llvm.ptr", "!llvm.struct<()>"},
  {"dxil-elim-vector", "dx.fields", "i32|f32", "!llvm.struct<(i32, f32)>"},
  {"dxil-expand-intrinsics", "dxil.is_nan dxil.is_inf dxil.is_finite", "f16", "i1"},
  {"dxil-expand-intrinsics", "dxil.wave_read_lane_first", "f16", "f16"},
  {"dxil-expand-geometry", "dx.wave.ballot", "i1", "$T", "!llvm.struct<(i32, i32, i32, i32)>"},
};
// clang-format on

ArrayRef<Template> prove::getEffectSituations() { return kSituations; }
ArrayRef<PassTemplate> prove::getPassSituations() { return kPassSituations; }
