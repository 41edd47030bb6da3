; RUN: dxil-opt --legalize %s --emit=llvm | FileCheck %s
; RUN: dxil-opt --legalize %s -o %t.dxil

target triple = "dxilv1.0-pc-shadermodel6.0-compute"

; CHECK-NOT: addrspace(3) global {{.*}}{{zeroinitializer|i32 7}}
@counts = addrspace(3) global [2 x i32] zeroinitializer
@limit = addrspace(3) global i32 7
@pointer = global ptr addrspace(3) @limit

; CHECK:      [[THREAD:%.+]] = call i32 @dx.op.flattenedThreadIdInGroup
; CHECK-NEXT: icmp eq i32 [[THREAD]], 0
; CHECK-COUNT-2: store i32 0, ptr addrspace(3)
; CHECK:      store i32 %{{.+}}, ptr addrspace(3)
; CHECK:      @dx.op.barrier(i32 80, i32 9)
; CHECK:      load i32, ptr addrspace(3)
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %p = load ptr addrspace(3), ptr @pointer
  %limit = load i32, ptr addrspace(3) %p
  %old = atomicrmw add ptr addrspace(3) @counts, i32 %limit seq_cst
  ret void
}
