; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm | FileCheck %s
; RUN: dxil-opt --only-rule=ShapeLoopExits %s | FileCheck %s --check-prefix=SHAPE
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

; All exits of the switch go to one block, which has a switch of its own.
; SHAPE-LABEL: @switch_out_of_two_loops(
; SHAPE:       3: ^[[EXIT:bb[0-9]+]](
; SHAPE-NEXT:  5: ^[[EXIT]](
; SHAPE-NEXT:  8: ^[[EXIT]](
; SHAPE-NEXT: 13: ^[[EXIT]](
; SHAPE:      ^[[EXIT]](%[[WHICH:[0-9]+]]: i32,
; SHAPE-NEXT: llvm.switch %[[WHICH]]
define i32 @switch_out_of_two_loops(i4 %seed) {
entry:
  %start = zext i4 %seed to i32
  br label %rows
rows:
  %row = phi i32 [ 0, %entry ], [ %below, %columns ], [ %below, %next_row ]
  %below = add i32 %row, 1
  br label %columns
columns:
  %column = phi i32 [ %start, %rows ], [ %right, %next_column ]
  %sum = add i32 %row, %column
  switch i32 %sum, label %next_column [
    i32 3, label %done
    i32 5, label %done
    i32 8, label %rows
    i32 13, label %other
  ]
next_column:
  %right = add i32 %column, 3
  %more = icmp ult i32 %right, 9
  br i1 %more, label %columns, label %next_row
next_row:
  %again = icmp ult i32 %below, 3
  br i1 %again, label %rows, label %done
other:
  %scaled = mul i32 %column, 100
  ret i32 %scaled
done:
  %r = phi i32 [ %column, %columns ], [ %column, %columns ], [ -1, %next_row ]
  ret i32 %r
}

; %late exists on one exit only, and no phi takes it or %early out of the loops.
; CHECK-LABEL: @values_live_out_of_two_loops(
; CHECK:      br i1 %stop, label %[[EXIT:[^,]+]],
; CHECK:      br i1 %found, label %[[EXIT]],
define i32 @values_live_out_of_two_loops(i4 %wanted) {
entry:
  %goal = zext i4 %wanted to i32
  br label %rows
rows:
  %row = phi i32 [ 1, %entry ], [ %below, %next_row ]
  br label %columns
columns:
  %column = phi i32 [ 0, %rows ], [ %right, %test ]
  %early = mul i32 %row, %column
  %stop = icmp eq i32 %column, 4
  br i1 %stop, label %next_row, label %test
test:
  %late = xor i32 %early, %row
  %right = add i32 %column, 1
  %found = icmp eq i32 %late, %goal
  br i1 %found, label %hit, label %columns
next_row:
  %below = add i32 %row, 1
  %again = icmp ult i32 %below, 4
  br i1 %again, label %rows, label %miss
hit:
  %high = shl i32 %late, 8
  %both = or i32 %high, %early
  %all = sub i32 %both, %row
  ret i32 %all
miss:
  ret i32 %early
}

; The innermost loop goes on with each of the loops around it, or leaves all.
; CHECK-LABEL: @jumps_out_of_three_loops(
; CHECK:      br i1 %found, label %[[EXIT:[^,]+]],
; CHECK:      br i1 %skip, label %[[EXIT]],
; CHECK:      br i1 %more, label %{{.+}}, label %[[EXIT]]
define i32 @jumps_out_of_three_loops(i6 %wanted) {
entry:
  %goal = zext i6 %wanted to i32
  br label %planes
planes:
  %plane = phi i32 [ 0, %entry ], [ %behind, %next_row ], [ %behind, %shortcut ]
  %total = phi i32 [ 0, %entry ], [ %code, %next_row ], [ %column, %shortcut ]
  %behind = add i32 %plane, 1
  %over = icmp eq i32 %plane, 4
  br i1 %over, label %miss, label %rows
rows:
  %row = phi i32 [ 0, %planes ], [ %below, %next_row ]
  br label %columns
columns:
  %column = phi i32 [ 0, %rows ], [ %right, %next_column ]
  %area = mul i32 %behind, %row
  %volume = mul i32 %area, %column
  %code = add i32 %volume, %total
  %found = icmp eq i32 %code, %goal
  br i1 %found, label %hit, label %shortcut
shortcut:
  %skip = icmp eq i32 %volume, 12
  br i1 %skip, label %planes, label %next_column
next_column:
  %right = add i32 %column, 1
  %more = icmp ult i32 %right, 4
  br i1 %more, label %columns, label %next_row
next_row:
  %below = add i32 %row, 1
  %again = icmp ult i32 %below, 4
  br i1 %again, label %rows, label %planes
hit:
  %high = shl i32 %area, 8
  %place = or i32 %high, %column
  ret i32 %place
miss:
  %negated = sub i32 0, %total
  ret i32 %negated
}
