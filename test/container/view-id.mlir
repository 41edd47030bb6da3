// Which outputs depend on the view ID and on each input: in the metadata, and
// at the end of PSV0, where the inputs fill whole rows.

// DEFINE: %{state} =
// DEFINE: %{write} = sed 's/STATED/%{state}/' %s | dxil-opt -
// DEFINE: %{check} = %{write} -o %t.dxil && %{write} --emit=llvm -o %t.txt \
// DEFINE:   && %python %S/Inputs/part.py %t.dxil PSV0 words >> %t.txt \
// DEFINE:   && FileCheck %s --input-file=%t.txt

// If nothing is stated, it follows from the code.
// RUN: %{check} --check-prefix=TRACED
// TRACED: [5 x i32] [i32 2, i32 5, i32 16, i32 0, i32 1]
// TRACED: {{ }}10 0 1 0 0{{$}}

// REDEFINE: %{state} = viewIdState = array<i32: 2, 5, 17, 1, 16>,
// RUN: %{check} --check-prefix=KEPT
// KEPT: [5 x i32] [i32 2, i32 5, i32 17, i32 1, i32 16]
// KEPT: {{ }}11 1 10 0 0{{$}}

// These are of a shader without the view ID, and of one with other inputs.
// REDEFINE: %{state} = viewIdState = array<i32: 2, 5, 0, 1>,
// RUN: %{check} --check-prefix=TRACED
// REDEFINE: %{state} = viewIdState = array<i32: 3, 5, 16, 0, 1>,
// RUN: %{check} --check-prefix=TRACED

module attributes {dxil.target = #dxil.target<vs_6_1>} {
  dxil.entry @main vertex {
    STATED
    inputs = [#dxil.element<name = "IN", indices = [0], type = uint32, columns = 2, row = 0, column = 0>],
    outputs = [
      #dxil.element<name = "COPY", indices = [0], type = uint32, columns = 1, row = 0, column = 0, interpolation = constant>,
      #dxil.element<name = "VIEW", indices = [0], type = uint32, columns = 1, row = 1, column = 0, interpolation = constant>]}
  dxil.func @main() {
    %first = dxil.constant 0 : i32
    %none = dxil.undef : i32
    %y = dxil.load_input %first, %none element(0) column(1) : i32
    %view = dxil.view_id
    dxil.store_output %first, %y element(0) column(0) : i32
    dxil.store_output %first, %view element(1) column(0) : i32
    dxil.return
  }
}
