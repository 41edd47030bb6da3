; DEFINE: %{refuse} = not dxil-opt --legalize --profile=ps_6_0 %s -o %t.dxil 2>> %t.txt
; DEFINE: %{shade} = %{refuse} --entry=shade --outputs=SV_Target
; RUN: rm -f %t.txt %t.dxil

; RUN: %{shade} --inputs=A
; CHECK: error: --inputs has no semantic left for parameter 2 ('id')
; RUN: %{shade} --inputs=A,B,C
; CHECK: error: no parameter is left for the semantic 'C'
; RUN: %{refuse} --entry=shade --inputs=A,B
; CHECK: error: --outputs has no semantic left for the result
; RUN: %{shade} --inputs=A,SV_Identity
; CHECK: error: the semantic 'SV_Identity' of parameter 2 ('id') is an unknown system value
; RUN: %{shade} --inputs=A,SV_VertexID
; CHECK: error: the semantic 'SV_VertexID' of parameter 2 ('id') is a system value that cannot be there
; RUN: %{refuse} --entry=shade --inputs=A,B --outputs=COLOR
; CHECK: error: the semantic 'COLOR' of the result is no system value
; RUN: %{shade} --inputs=SV_Position,B
; CHECK: error: the semantic 'SV_Position' of parameter 1 ('uv') must be float4
; RUN: %{shade} --inputs='A, float B'
; CHECK: error: the semantic 'float B' of parameter 2 ('id') needs scalars of type float, but finds i32
; RUN: %{shade} --inputs='float A, B'
; CHECK: error: the semantic 'float A' of parameter 1 ('uv') has fewer scalars than its field
; RUN: %{shade} --inputs='A, uint2 B'
; CHECK: error: the semantic 'uint2 B' of parameter 2 ('id') has more scalars than are left
; RUN: %{shade} --inputs='A, centroid B'
; CHECK: error: the semantic 'centroid B' of parameter 2 ('id') is an integer, and cannot be interpolated
; RUN: %{shade} --inputs='A, a0'
; CHECK: error: {{.+}} which is there twice
; RUN: %{shade} --inputs='A B'
; CHECK: error: the semantic 'A B' has 'A' where an interpolation
; RUN: %{shade} --inputs='A,,B'
; CHECK: error: the semantic '' needs a name
; RUN: %{shade} --inputs='float A[0]'
; CHECK: error: the semantic 'float A[0]' needs from 1 to 32 rows
; RUN: %{shade} --inputs='nointerpolation sample A'
; CHECK: error: the semantic 'nointerpolation sample A' asks both for an interpolation and for none
; RUN: %{refuse} --entry=wide --inputs=A
; CHECK: error: the semantic 'A' of parameter 1 ('x') has the type double, which no signature holds
; RUN: %{refuse} --entry=huge --inputs=A
; CHECK: error: parameter 1 ('x') is too large for a signature
; RUN: %{refuse} --entry=behind --inputs='A, B' --outputs=SV_Target
; CHECK: error: the semantic 'A' of parameter 1 ('in') needs a type
; RUN: %{refuse} --entry=behind --inputs='float A, float4 B' --outputs=SV_Target
; CHECK: error: the semantics fit two layouts of the struct that is parameter 1 ('in')
; RUN: %{refuse} --entry=behind --inputs='float A, float B' --outputs=SV_Target
; CHECK: error: the semantics do not fit the struct that is parameter 1 ('in')
; RUN: %{refuse} --entry=behind --inputs='float4 A @4, float B @8' --outputs=SV_Target
; CHECK: error: the semantics do not fit the struct that is parameter 1 ('in')
; RUN: %{refuse} --entry=behind --inputs='float3 A, float3 B' --outputs=SV_Target
; CHECK: error: the semantics fit two layouts of the struct that is parameter 1 ('in')
; RUN: %{refuse} --entry=two --inputs='float A, float B, float C' --outputs=SV_Target
; CHECK: error: the IR does not say where the struct that is parameter 1 ('first') ends
; RUN: %{refuse} --entry=updates --inputs='float A'
; CHECK: error: parameter 1 ('x') is both read and written
; RUN: %{refuse} --entry=bytes --inputs=A --outputs=SV_Target
; CHECK: error: byte 5 of parameter 1 ('in') is read, but has no semantic
; RUN: %{shade} --inputs='float2, B'
; CHECK: error: the semantic 'float2' needs a name
; RUN: %{shade} --inputs='A, SV_Coverage3'
; CHECK: error: the semantic 'SV_Coverage3' of parameter 2 ('id') cannot have an index
; RUN: %{refuse} --entry=missing
; CHECK: error: the module defines no function 'missing'
; RUN: %{refuse} --inputs=A
; CHECK: error: 'main' is a shader already
; RUN: not dxil-opt --legalize --profile=lib_6_3 %s --entry=shade 2>> %t.txt
; CHECK: error: a library has no one entry
; RUN: not dxil-opt --legalize --profile=cs_6_0 %s --entry=shade 2>> %t.txt
; CHECK: error: 'shade' lacks the attribute "hlsl.shader"

; RUN: FileCheck %s --input-file=%t.txt
; RUN: not test -e %t.dxil

; Offsets choose a layout.
; RUN: dxil-opt --legalize --profile=ps_6_0 %s --entry=behind --outputs=SV_Target \
; RUN:   --inputs='float A, float4 B @4' | FileCheck %s --check-prefix=OFFSET
; OFFSET: dxil.load_input {{.+}} element(1) column(3)
; RUN: dxil-opt --legalize --profile=ps_6_0 %s --entry=two --outputs=SV_Target \
; RUN:   --inputs='float A @0, float B @0, float C @4' | FileCheck %s --check-prefix=SECOND
; SECOND: dxil.load_input {{.+}} element(2) column(0)

define float @two(ptr %first, ptr %second) {
  %field = getelementptr i8, ptr %second, i64 4
  %x = load float, ptr %field
  ret float %x
}

define void @updates(ptr %x) {
  %old = load float, ptr %x
  call void @put(ptr %x, float %old)
  ret void
}

define void @put(ptr %to, float %x) {
  store float %x, ptr %to
  ret void
}

define i32 @bytes(ptr byval({float, [4 x i8]}) %in) {
  %field = getelementptr i8, ptr %in, i64 5
  %byte = load i8, ptr %field
  %x = zext i8 %byte to i32
  ret i32 %x
}

define float @shade(<2 x float> %uv, i32 %id) {
  ret float 0.0
}

define void @wide(double %x) {
  ret void
}

define void @huge([5000 x float] %x) {
  ret void
}

define float @behind(ptr %in) {
  %field = getelementptr i8, ptr %in, i64 16
  %x = load float, ptr %field
  ret float %x
}

define void @main() "hlsl.shader"="pixel" {
  ret void
}
