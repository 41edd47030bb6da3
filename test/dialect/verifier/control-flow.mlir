// RUN: dxil-opt %s --split-input-file --verify-diagnostics

// Flow.Reducible: a loop has one entry.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%c: i1) {
    dxil.cond_br %c, ^a, ^b
  ^a:
    dxil.br ^b
  ^b:
    // expected-error @below {{[Flow.Reducible]}}
    dxil.cond_br %c, ^a, ^exit
  ^exit:
    dxil.return
  }
}

// -----

// Flow.Reducible: every block is reached.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f() {
    dxil.return
  ^orphan:
    // expected-error @below {{[Flow.Reducible]}}
    dxil.return
  }
}

// -----

// Flow.DeadLoop: a loop has an exit.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f() {
    dxil.br ^loop
  ^loop:
    // expected-error @below {{[Flow.DeadLoop]}}
    dxil.br ^loop
  }
}

// -----

// Flow.NoRecursion: no function calls itself, even through another.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func private @g() {
    dxil.call @f() : () -> ()
    dxil.return
  }
  dxil.func @f() {
    // expected-error @below {{[Flow.NoRecursion]}}
    dxil.call @g() : () -> ()
    dxil.return
  }
}

// -----

// Bitcode.Valid: a phi has one value for each predecessor.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%c: i1, %a: i32, %b: i32) {
    // expected-error @below {{[Bitcode.Valid]}}
    dxil.cond_br %c, ^join(%a : i32), ^join(%b : i32)
  ^join(%x: i32):
    dxil.return
  }
}

// -----

// Bitcode.Valid: cases differ.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%x: i32) {
    // expected-error @below {{[Bitcode.Valid]}}
    dxil.switch %x : i32, ^exit [-1: ^exit, 4294967295: ^exit]
  ^exit:
    dxil.return
  }
}

// -----

// Bitcode.Valid: a call has its callee's type.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func private @g(i32)
  dxil.func @f() {
    // expected-error @below {{[Bitcode.Valid]}}
    dxil.call @g() : () -> ()
    dxil.return
  }
}

// -----

// Instr.FailToResloveTGSMPointer: no phi yields a groupshared pointer.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.global @g : !dxil.ptr<i32, 3>
  dxil.func @f() {
    %p = dxil.addressof @g : !dxil.ptr<i32, 3>
    dxil.br ^next(%p : !dxil.ptr<i32, 3>)
  // expected-error @below {{[Instr.FailToResloveTGSMPointer]}}
  ^next(%q: !dxil.ptr<i32, 3>):
    dxil.return
  }
}

// -----

// Instr.HandleNotFromCreateHandle: no phi yields a handle.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.resource @r srv raw_buffer space 0 register 0 count 1
  dxil.func @f() {
    %zero = dxil.constant 0 : i32
    %h = dxil.create_handle_for_lib @r[%zero]
    dxil.br ^next(%h : !dxil.handle)
  // expected-error @below {{[Instr.HandleNotFromCreateHandle]}}
  ^next(%k: !dxil.handle):
    dxil.return
  }
}
