; As rustc writes them, structs are only so many bytes behind a pointer.

; RUN: dxil-opt --legalize --profile=vs_6_0 %s --entry=place -o %t.dxil \
; RUN:   --inputs='float3 POSITION, float4 COLOR, SV_VertexID' --outputs='float2 UV, SV_Position, uint ID'
; RUN: dxil-opt %t.dxil | FileCheck %s

; CHECK: dxil.entry @place vertex
; CHECK-DAG: %[[RED:.+]] = dxil.load_input {{.+}} element(1) column(0) : f32
; CHECK-DAG: %[[ALPHA:.+]] = dxil.load_input {{.+}} element(1) column(3) : f32
; CHECK-DAG: %[[ID:.+]] = dxil.load_input {{.+}} element(2) column(0) : i32
; CHECK-DAG: dxil.store_output %{{.+}}, %[[RED]] element(1) column(0)
; CHECK-DAG: dxil.store_output %{{.+}}, %[[ALPHA]] element(1) column(3)
; CHECK-DAG: dxil.store_output %{{.+}}, %[[ID]] element(2) column(0)

target triple = "x86_64-unknown-linux-gnu"

define void @_ZN6shader5place17h0123456789abcdefE(ptr sret([28 x i8]) align 4 %out,
    ptr align 4 dereferenceable(28) %in, i32 %id) {
  %color = getelementptr inbounds i8, ptr %in, i64 12
  %position = getelementptr inbounds i8, ptr %out, i64 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %out, ptr align 4 %in, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %position, ptr align 4 %color, i64 16, i1 false)
  %last = getelementptr inbounds i8, ptr %out, i64 24
  store i32 %id, ptr %last
  ret void
}
