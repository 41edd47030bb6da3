// The STAT part tells the names and the layouts of resources.

// DEFINE: %{part} = %python %S/Inputs/part.py
// RUN: clang -cc1 -triple dxil-pc-shadermodel6.2-compute -x hlsl -hlsl-entry main -emit-llvm \
// RUN:   -disable-llvm-passes -o %t.ll %s
// RUN: dxil-opt --legalize %t.ll | FileCheck %s
// RUN: dxil-opt --legalize %t.ll -o %t.dxil
// RUN: %{part} %t.dxil STAT bitcode | opt --data-layout=e -S | FileCheck %s --check-prefix=STAT
// RUN: %if dxa %{ dxa -dumpreflection %t.dxil | FileCheck %s --check-prefix=API %}

// Reading the container keeps it, through every format, without a word.
// RUN: %round-trip %t.dxil 2>&1 | count 0
// RUN: cmp %t.dxil %t/second.dxil

// Stripping changes no other part, and reading makes up none.
// RUN: dxil-opt --legalize %t.ll --strip-reflection -o %t.stripped.dxil
// RUN: not %{part} %t.stripped.dxil STAT bytes
// RUN: %{part} %t.dxil DXIL bytes > %t.part
// RUN: %{part} %t.stripped.dxil DXIL bytes | cmp - %t.part
// RUN: %round-trip %t.stripped.dxil
// RUN: cmp %t.stripped.dxil %t/second.dxil

// The names of structs do not depend on the inputs before.
// RUN: cp %t.ll %t.again.ll
// RUN: rm -rf %t.batch && dxil-opt --legalize %t.ll %t.again.ll -j 1 --emit=container --output-dir=%t.batch
// RUN: cmp %t.batch/*.again.dxil %t.dxil

typedef vector<float, 2> float2;
typedef vector<float, 3> float3;
struct Light {
  float3 position;
  int kind;
  float2 cone[2];
};

cbuffer Frame : register(b1) {
  float time;
  float3 eye;
  float unread;
  double exact;
  float weights[3];
  Light lights[2];
}
namespace post {
cbuffer Grading : register(b2) { float exposure; }
}
struct Cell {
  int id;
  float2 corners[2];
};
StructuredBuffer<Cell> Cells : register(t0);
RWStructuredBuffer<float> Result : register(u0);

[numthreads(8, 4, 1)]
void main(unsigned index : SV_GroupIndex) {
  Result[index] = post::exposure + time + eye.z + weights[2] + Cells[index].corners[0].x;
}

// CHECK-DAG: dxil.resource @Frame {{.*}} {members = [#dxil.member<name = "time", type = float32>, #dxil.member<name = "eye", offset = 4, type = float32, columns = 3>, #dxil.member<name = "unread", offset = 16, type = float32>, #dxil.member<name = "exact", offset = 24, type = float64>, #dxil.member<name = "weights", offset = 32, type = float32, extents = [3]>, #dxil.member<name = "lights", offset = 80, extents = [2], structName = "Light", members = [{{.*}}#dxil.member<name = "$2", offset = 16, type = float32, columns = 2, extents = [2]>]>]
// CHECK-DAG: dxil.resource @Cells {{.*}} members = [#dxil.member<name = "$Element", structName = "Cell", {{.*}}#dxil.member<name = "$1", offset = 4, type = float32, columns = 2, extents = [2]>
// CHECK-DAG: dxil.resource @Grading {{.*}}name = "exposure"
// CHECK-DAG: dxil.resource @Result {{.*}} members = [#dxil.member<name = "$Element", type = float32>]

// STAT:     %Frame = type { float, <3 x float>, float, double, [3 x float], [2 x %{{(hostlayout.)?}}struct.Light] }
// STAT:     declare void @main()
// STAT-DAG: !{i32 8, i32 4, i32 1}
// Tag 9 marks a variable that the code reads.
// STAT-DAG: !{i32 6, !"eye", i32 3, i32 4, i32 7, i32 9, i32 9, i1 true}
// STAT-DAG: !{i32 6, !"unread", i32 3, i32 16, i32 7, i32 9}
// STAT-DAG: !{i32 6, !"weights", i32 3, i32 32, i32 7, i32 9, i32 9, i1 true}

// API:      Creator: mlir-dxil
// API:      Name: Frame
// API:      Name: unread
// API-NEXT: Size: 4
// API-NEXT: StartOffset: 16
// API-NEXT: uFlags: 0
// API:      Name: weights
// API-NEXT: Size: 36
// API-NEXT: StartOffset: 32
// API-NEXT: uFlags: (D3D_SVF_USED)
// API:      Name: lights
// API-NEXT: Size: 88
