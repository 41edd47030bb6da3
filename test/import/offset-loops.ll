; The loops that compute an offset are unrolled, though the inner one's length
; depends on the outer one. The sum is of the texels on and below the diagonal.
; RUN: %execute %s t0=i32:1,2,4,8,16,32,64,128,256 t0.size=3x3 u0=i32:0 | FileCheck %s --match-full-lines
; CHECK: u0: 473

; RUN: dxil-opt --legalize --profile=cs_6_7 %s | FileCheck %s --check-prefix=KEPT
; KEPT: dxil.texture_load
; KEPT-NOT: dxil.texture_load

; A loop that must stay, or that is far too long, leaves the offset unknown.
; RUN: sed s/unroll.enable/unroll.disable/ %s | not dxil-opt --legalize - 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: sed 's/sle i32 %%y, 1$/sle i32 %%y, 1000000/' %s | not dxil-opt --legalize - 2>&1 | FileCheck %s --check-prefix=REFUSED
; REFUSED: error: {{.*}}needs constant offsets
target triple = "dxilv1.0-pc-shadermodel6.0-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %texture = call target("dx.Texture", i32, 0, 0, 1, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  br label %rows
rows:
  %y = phi i32 [ -1, %entry ], [ %below, %next_row ]
  %total = phi i32 [ 0, %entry ], [ %sum, %next_row ]
  %more.rows = icmp sle i32 %y, 1
  br i1 %more.rows, label %columns, label %end
columns:
  %x = phi i32 [ -1, %rows ], [ %right, %body ]
  %sum = phi i32 [ %total, %rows ], [ %added, %body ]
  %more.columns = icmp sle i32 %x, %y
  br i1 %more.columns, label %body, label %next_row
body:
  %bounded = call i32 @llvm.dx.sclamp(i32 %x, i32 -8, i32 7)
  %half = insertelement <2 x i32> poison, i32 %bounded, i32 0
  %offset = insertelement <2 x i32> %half, i32 %y, i32 1
  %texel = call i32 @llvm.dx.resource.load.level.i32(target("dx.Texture", i32, 0, 0, 1, 2) %texture, <2 x i32> <i32 1, i32 1>, i32 0, <2 x i32> %offset)
  %added = add i32 %sum, %texel
  %right = add nsw i32 %x, 1
  br label %columns
next_row:
  %below = add nsw i32 %y, 1
  br label %rows, !llvm.loop !0
end:
  %out = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %out, i32 0)
  store i32 %total, ptr %p
  ret void
}

declare i32 @llvm.dx.resource.load.level.i32(target("dx.Texture", i32, 0, 0, 1, 2), <2 x i32>, i32, <2 x i32>)

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.enable"}
