// An export is found by its name in the source.

// RUN: clang -cc1 -triple dxil-pc-shadermodel6.3-library -x hlsl -emit-llvm -O3 %s -o %t.ll
// RUN: dxil-opt --legalize %t.ll --profile=vs_6_0 --entry=place -o %t.dxil \
// RUN:   --inputs='SV_VertexID, WEIGHTS' --outputs='SV_Position, COLOR'
// RUN: dxil-opt %t.dxil | FileCheck %s
// RUN: dxil-opt %t.dxil | %python %S/Inputs/signature.py | FileCheck %s --check-prefix=SIGNATURE

// CHECK-DAG: dxil.entry @place vertex
// CHECK-DAG: dxil.resource @Positions srv structured_buffer

// SIGNATURE: in SV_VertexID0 uint32 0.x
// SIGNATURE-NEXT: in WEIGHTS0,1 float32 1.xy
// SIGNATURE-NEXT: out SV_Position0 float32 0.xyzw noperspective
// SIGNATURE-NEXT: out COLOR0 float32 1.xy linear

// RUN: not dxil-opt --legalize %t.ll --profile=vs_6_0 --entry=twice 2>&1 | FileCheck %s --check-prefix=TWICE
// TWICE: error: several functions are called 'twice'
// TWICE: note: _Z5twicef

// A matrix has rows, and an `out` parameter is an output.
// RUN: dxil-opt --legalize %t.ll --profile=ps_6_0 --entry=corner --inputs='float2 M[2], bool2 KEEP' \
// RUN:   --outputs='SV_Target, SV_Depth' | FileCheck %s --check-prefix=CORNER
// CORNER-DAG: %[[ONE:.+]] = dxil.constant 1 : i32
// CORNER-DAG: %[[LAST:.+]] = dxil.load_input %[[ONE]], {{.+}} element(0) column(1)
// CORNER-DAG: dxil.load_input {{.+}} element(1) column(1) : i32
// CORNER-DAG: dxil.store_output %{{.+}}, %[[LAST]] element(1) column(0)

// One of a library's shaders can be chosen too.
// RUN: dxil-opt --legalize %t.ll --profile=cs_6_0 --entry=second | FileCheck %s --check-prefix=SECOND
// SECOND: dxil.entry @second compute threads [2, 1, 1]

typedef vector<float, 2> float2;
typedef vector<float, 4> float4;

StructuredBuffer<float4> Positions : register(t0);

struct Placed {
  float4 position;
  float2 color;
};

export Placed place(unsigned id, float2 weights[2]) {
  Placed result;
  result.position = Positions[id];
  result.color = weights[id & 1];
  return result;
}

typedef float float2x2 __attribute__((matrix_type(2, 2)));

export float corner(float2x2 m, vector<bool, 2> keep, out float depth) {
  depth = m[1][1];
  return keep.y;
}

export float twice(float x) { return 2 * x; }
export int twice(int x) { return 2 * x; }

[shader("compute")] [numthreads(1, 1, 1)] void first() {}
[shader("compute")] [numthreads(2, 1, 1)] void second() {}
