; RUN: %same-values %s

; %b goes on to the header of its loop, or to another entry that has a phi.
define i32 @branch_to_two_entries(i4 %seed) {
entry:
  %start = zext i4 %seed to i32
  %skip = icmp ult i32 %start, 5
  br i1 %skip, label %c, label %a
a:
  %in.a = phi i32 [ %start, %entry ], [ %out.b, %b ]
  %out.a = add i32 %in.a, 3
  br label %b
b:
  %in.b = phi i32 [ %out.a, %a ], [ %out.c, %c ]
  %out.b = add i32 %in.b, 5
  %small = icmp ult i32 %out.b, 20
  br i1 %small, label %a, label %c
c:
  %in.c = phi i32 [ %start, %entry ], [ %out.b, %b ]
  %out.c = add i32 %in.c, 7
  %again = icmp ult i32 %out.c, 12
  br i1 %again, label %b, label %done
done:
  ret i32 %out.c
}
