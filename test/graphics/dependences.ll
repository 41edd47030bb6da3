; An output depends on an input through a value, a branch, a loop's count or memory.

; RUN: dxil-opt --legalize --profile=vs_6_1 --entry=main --inputs='int4 A, int B' --outputs='int4 C' \
; RUN:   --emit=llvm %s | FileCheck %s

; Five inputs and four outputs, and then for each input a mask of the outputs.
; CHECK: [7 x i32] [i32 5, i32 4, i32 1, i32 2, i32 4, i32 8, i32 0]

define <4 x i32> @main(i32 %value, i32 %choice, i32 %count, i32 %index, i32 %unused) {
entry:
  %table = alloca [2 x i32]
  store [2 x i32] zeroinitializer, ptr %table
  %slot = getelementptr i32, ptr %table, i32 %index
  store i32 7, ptr %slot
  %isZero = icmp eq i32 %choice, 0
  br i1 %isZero, label %zero, label %joined
zero:
  br label %joined
joined:
  %chosen = phi i32 [1, %zero], [2, %entry]
  br label %loop
loop:
  %turn = phi i32 [0, %joined], [%next, %loop]
  %next = add i32 %turn, 3
  %isDone = icmp sgt i32 %next, %count
  br i1 %isDone, label %end, label %loop
end:
  %stored = load i32, ptr %table
  %x = insertelement <4 x i32> poison, i32 %value, i32 0
  %y = insertelement <4 x i32> %x, i32 %chosen, i32 1
  %z = insertelement <4 x i32> %y, i32 %next, i32 2
  %w = insertelement <4 x i32> %z, i32 %stored, i32 3
  ret <4 x i32> %w
}
