; Two groups bring the values -3, 5, 13 and 21.
; RUN: %execute %s --groups=2 u0=i32:0,0,-1,0,1,0,0,-1,0,100 u1=x64:0xffffffff --profile=cs_6_6 \
; RUN:   | FileCheck %s --match-full-lines
; CHECK:      u0: 36 -36 5 -3 -31 -3 21 5 -3 136
; CHECK-NEXT: u1: 0x0000000100000023
target triple = "dxil-pc-shadermodel6.0-compute"
%Bytes = type target("dx.RawBuffer", i8, 1, 0)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,1,1" {
entry:
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %x = call i32 @llvm.dx.imad(i32 %id, i32 8, i32 -3)
  %words = call %Bytes @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %first = call ptr @llvm.dx.resource.getpointer(%Bytes %words, i32 0)
  %add = getelementptr i32, ptr %first, i32 0
  atomicrmw add ptr %add, i32 %x monotonic
  %sub = getelementptr i32, ptr %first, i32 1
  atomicrmw sub ptr %sub, i32 %x monotonic
  %and = getelementptr i32, ptr %first, i32 2
  atomicrmw and ptr %and, i32 %x monotonic
  %or = getelementptr i32, ptr %first, i32 3
  atomicrmw or ptr %or, i32 %x monotonic
  %xor = getelementptr i32, ptr %first, i32 4
  atomicrmw xor ptr %xor, i32 %x monotonic
  %min = getelementptr i32, ptr %first, i32 5
  atomicrmw min ptr %min, i32 %x monotonic
  %max = getelementptr i32, ptr %first, i32 6
  atomicrmw max ptr %max, i32 %x monotonic
  %umin = getelementptr i32, ptr %first, i32 7
  atomicrmw umin ptr %umin, i32 %x monotonic
  %umax = getelementptr i32, ptr %first, i32 8
  atomicrmw umax ptr %umax, i32 %x monotonic
  %longs = call %Bytes @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %long = call ptr @llvm.dx.resource.getpointer(%Bytes %longs, i32 0)
  %wide = sext i32 %x to i64
  atomicrmw add ptr %long, i64 %wide monotonic
  %total = getelementptr i32, ptr %first, i32 9
  br label %try
try:
  %expected = phi i32 [ 0, %entry ], [ %seen, %try ]
  %sum = add i32 %expected, %x
  %outcome = cmpxchg ptr %total, i32 %expected, i32 %sum monotonic monotonic
  %seen = extractvalue { i32, i1 } %outcome, 0
  %done = extractvalue { i32, i1 } %outcome, 1
  br i1 %done, label %end, label %try
end:
  ret void
}
