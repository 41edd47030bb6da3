; The registers are those that dxc gives the same declarations.

; DEFINE: %{list} =
; DEFINE: %{options} = --legalize %s --inputs='%{list}'
; DEFINE: %{pack} = dxil-opt %{options} -o %t.dxil
; DEFINE: %{show} = dxil-opt %t.dxil | %python %S/Inputs/signature.py | FileCheck %s --match-full-lines

; REDEFINE: %{list} = float3 A, SV_Position, float2 B, float C, uint D, centroid float E, nointerpolation float F
; RUN: %{pack} --profile=ps_6_0 --entry=struct && %{show} --check-prefix=GAPS
; GAPS: in A0 float32 0.xyz linear
; GAPS-NEXT: in SV_Position0 float32 1.xyzw noperspective
; GAPS-NEXT: in B0 float32 2.xy linear
; GAPS-NEXT: in C0 float32 0.w linear
; GAPS-NEXT: in D0 uint32 3.x constant
; GAPS-NEXT: in E0 float32 4.x centroid
; GAPS-NEXT: in F0 float32 3.y constant

; RUN: %{pack} --profile=vs_6_0 --entry=struct && %{show} --check-prefix=VERTEX
; VERTEX: in A0 float32 0.xyz -
; VERTEX-NEXT: in SV_Position0 float32 1.xyzw -
; VERTEX-NEXT: in B0 float32 2.xy -
; VERTEX-NEXT: in C0 float32 3.x -

; REDEFINE: %{list} = uint SV_IsFrontFace, uint A, SV_ViewportArrayIndex, uint B, SV_SampleIndex, SV_Coverage
; RUN: %{pack} --profile=ps_6_0 --entry=struct && %{show} --check-prefix=ORDER
; ORDER: in SV_IsFrontFace0 uint32 0.x constant
; ORDER-NEXT: in A0 uint32 1.x constant
; ORDER-NEXT: in SV_ViewportArrayIndex0 uint32 1.y constant
; ORDER-NEXT: in B0 uint32 2.x constant
; ORDER-NEXT: in SV_SampleIndex0 uint32 none.x constant
; ORDER-NOT: {{.+}}

; REDEFINE: %{list} = uint A2[2], SV_PrimitiveID, uint B
; RUN: %{pack} --profile=ps_6_0 --entry=struct && %{show} --check-prefix=ARRAY
; ARRAY: in A2,3 uint32 0.x constant
; ARRAY-NEXT: in SV_PrimitiveID0 uint32 2.x constant
; ARRAY-NEXT: in B0 uint32 0.y constant

; REDEFINE: %{list} = float A, float3 SV_ClipDistance, float B, float2 SV_CullDistance, float SV_ClipDistance1
; RUN: %{pack} --profile=ps_6_0 --entry=struct && %{show} --check-prefix=CLIP
; CLIP: in A0 float32 0.x linear
; CLIP-NEXT: in SV_ClipDistance0 float32 1.xyz linear
; CLIP-NEXT: in B0 float32 0.y linear
; CLIP-NEXT: in SV_CullDistance0 float32 2.xy linear
; CLIP-NEXT: in SV_ClipDistance1 float32 1.w linear

; REDEFINE: %{list} = half A, float B, half C
; RUN: %{pack} --profile=ps_6_2 --entry=struct --enable-16bit-types && %{show} --check-prefix=NATIVE
; NATIVE: in A0 float16 0.x linear
; NATIVE-NEXT: in B0 float32 1.x linear
; NATIVE-NEXT: in C0 float16 0.y linear
; RUN: %{pack} --profile=ps_6_2 --entry=struct && %{show} --check-prefix=WIDE
; WIDE: in A0 float32 0.x linear
; WIDE-NEXT: in B0 float32 0.y linear
; WIDE-NEXT: in C0 float32 0.z linear

; REDEFINE: %{list} = float3 A[32], float2 B
; RUN: not %{pack} --profile=ps_6_0 --entry=struct 2>&1 | FileCheck %s --check-prefix=FULL
; FULL: error: no room is left for the input 'B0': a signature has 32 registers

; REDEFINE: %{list} = float4 SV_ClipDistance[2], float SV_CullDistance
; RUN: not %{pack} --profile=ps_6_0 --entry=struct 2>&1 | FileCheck %s --check-prefix=THIRD
; THIRD: error: no room is left for the input 'SV_CullDistance0': clip and cull distances have two registers

; The struct is packed, so it has one layout.
define void @struct(ptr align 1 %in) {
  ret void
}
