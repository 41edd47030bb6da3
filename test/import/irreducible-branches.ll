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

; An entry that also loops by itself keeps that loop, and the entries share phis,
; except those of pointers to different arrays.
define i32 @entries_with_loops_and_pointers(i32 %seed, i1 %skip) {
entry:
  %words = alloca [2 x i32]
  %floats = alloca [2 x float]
  store [2 x i32] [i32 3, i32 5], ptr %words
  store [2 x float] [float 7.0, float 9.0], ptr %floats
  %bit = and i32 %seed, 1
  %word = getelementptr i32, ptr %words, i32 %bit
  %float = getelementptr float, ptr %floats, i32 %bit
  br i1 %skip, label %b, label %a
a:
  %in.a = phi i32 [ %seed, %entry ], [ %out.a, %a ], [ %out.b, %b ]
  %p = phi ptr [ %word, %entry ], [ %words, %a ], [ %word, %b ]
  %by.a = load i32, ptr %p
  %out.a = udiv i32 %in.a, %by.a
  %stay = trunc i32 %out.a to i1
  br i1 %stay, label %a, label %b
b:
  %in.b = phi i32 [ %seed, %entry ], [ %out.a, %a ]
  %q = phi ptr [ %float, %entry ], [ %floats, %a ]
  %real = load float, ptr %q
  %by.b = fptoui float %real to i32
  %out.b = udiv i32 %in.b, %by.b
  %large = icmp ugt i32 %out.b, 1000
  br i1 %large, label %a, label %done
done:
  ret i32 %in.b
}
