// A shader from clang becomes a container for each shader model.

// DEFINE: %{model} =
// DEFINE: %{compile} = clang -cc1 -triple dxil-pc-shadermodel6.%{model}-compute -x hlsl -hlsl-entry main -emit-llvm -O3 -o - %s \
// DEFINE:   | dxil-opt - --legalize -o %t.%{model}.dxil && obj2yaml %t.%{model}.dxil \
// DEFINE:   | FileCheck %s -DMINOR=%{model}
// REDEFINE: %{model} = 0
// RUN: %{compile}
// REDEFINE: %{model} = 1
// RUN: %{compile}
// REDEFINE: %{model} = 2
// RUN: %{compile}
// REDEFINE: %{model} = 3
// RUN: %{compile}
// REDEFINE: %{model} = 4
// RUN: %{compile}
// REDEFINE: %{model} = 5
// RUN: %{compile}
// REDEFINE: %{model} = 6
// RUN: %{compile}
// REDEFINE: %{model} = 7
// RUN: %{compile}
// REDEFINE: %{model} = 8
// RUN: %{compile}
// REDEFINE: %{model} = 9
// RUN: %{compile}

// The same input gives the same bytes.
// RUN: cp %t.9.dxil %t.first
// RUN: %{compile}
// RUN: cmp %t.9.dxil %t.first

// RUN: %python %S/Inputs/check_digest.py %t.0.dxil %t.6.dxil %t.9.dxil

StructuredBuffer<float> Weights : register(t3, space1);
RWStructuredBuffer<float> Result : register(u2);

[numthreads(8, 4, 2)]
void main(unsigned index : SV_GroupIndex) {
  Result[index] = Weights[index] * 2;
}

// CHECK:      PartCount: 7
// CHECK:      - Name: SFI0
// CHECK-NEXT:   Size: 8
// CHECK-NEXT: - Name: ISG1
// CHECK-NEXT:   Size: 8
// CHECK:      - Name: OSG1
// CHECK-NEXT:   Size: 8
// CHECK:      - Name: PSV0
// CHECK:        ShaderStage: 5
// CHECK:        NumThreadsX: 8
// CHECK-NEXT:   NumThreadsY: 4
// CHECK-NEXT:   NumThreadsZ: 2
// CHECK:        - Type: SRVStructured
// CHECK-NEXT:     Space: 1
// CHECK-NEXT:     LowerBound: 3
// CHECK-NEXT:     UpperBound: 3
// CHECK:        - Type: UAVStructured
// CHECK-NEXT:     Space: 0
// CHECK-NEXT:     LowerBound: 2
// CHECK:      - Name: STAT
// CHECK:      - Name: HASH
// CHECK-NEXT:   Size: 20
// CHECK:      - Name: DXIL
// CHECK:        MajorVersion: 6
// CHECK-NEXT:   MinorVersion: [[MINOR]]
// CHECK-NEXT:   ShaderKind: 5
// CHECK:        DXILMajorVersion: 1
// CHECK-NEXT:   DXILMinorVersion: [[MINOR]]
