; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm | FileCheck %s
; RUN: %same-values %s

; The inner loop leaves for a block that then chooses between its two exits.
; CHECK:      br i1 %found, label %[[EXIT:[^,]+]],
; CHECK:      br i1 %more, label %{{.+}}, label %[[EXIT]]
define i32 @jump_out_of_two_loops(i4 %wanted) {
entry:
  %goal = zext i4 %wanted to i32
  br label %rows
rows:
  %row = phi i32 [ 0, %entry ], [ %below, %next_row ]
  br label %columns
columns:
  %column = phi i32 [ 0, %rows ], [ %right, %next_column ]
  %product = mul i32 %row, %column
  %found = icmp eq i32 %product, %goal
  br i1 %found, label %done, label %next_column
next_column:
  %right = add i32 %column, 1
  %more = icmp ult i32 %right, 4
  br i1 %more, label %columns, label %next_row
next_row:
  %below = add i32 %row, 1
  %again = icmp ult i32 %below, 4
  br i1 %again, label %rows, label %done
done:
  %r = phi i32 [ %row, %columns ], [ -1, %next_row ]
  ret i32 %r
}
