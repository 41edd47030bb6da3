// ISG1, OSG1 and PSV0 of a pixel shader. Their masks follow from the code.

// DEFINE: %{validator} =
// DEFINE: %{write} = sed 's/VALIDATOR/%{validator}/' %s | dxil-opt - -o
// DEFINE: %{part} = %python %S/Inputs/part.py
// REDEFINE: %{validator} = validator_1_0
// RUN: %{write} %t.0.dxil
// REDEFINE: %{validator} = validator_1_4
// RUN: %{write} %t.4.dxil
// REDEFINE: %{validator} = validator_1_6
// RUN: %{write} %t.6.dxil
// REDEFINE: %{validator} = validator_1_8
// RUN: %{write} %t.8.dxil

// Records are in the order of their registers. After the register come the
// columns that are read, and those that there are. Both UVs share a name.
// RUN: %{part} %t.8.dxil ISG1 words | FileCheck %s --check-prefix=INPUTS
// INPUTS: {{^}}4 8 0 8b 0 1 3 0 f 0 0 88 0 0 3 1 203 0 0 88 1 0 3 2 203 0 0 88 2 0 3 2 80c 0 53005655

// An output's mask has the columns that are never written. Depth has no register.
// RUN: %{part} %t.8.dxil OSG1 words | FileCheck %s --check-prefix=OUTPUTS
// OUTPUTS: {{^}}2 8 0 48 0 40 3 0 e01 0 0 52 0 41 3 ffffffff e01 0

// Before validator 1.5 the masks say nothing of the code.
// RUN: %{part} %t.4.dxil OSG1 words | FileCheck %s --check-prefix=OLD-OUTPUTS
// OLD-OUTPUTS: {{^}}2 8 0 48 0 40 3 0 fe01 0 0 52 0 41 3 ffffffff fe01 0

// Before 1.7 "UV" is there twice, and nothing pads the part.
// RUN: %{part} %t.6.dxil ISG1 size | FileCheck %s --check-prefix=UNPADDED
// UNPADDED: 154

// RUN: %{part} %t.0.dxil PSV0 words | FileCheck %s --check-prefix=FIRST --match-full-lines
// FIRST: 18 101 0 0 0 0 ffffffff 0

// It writes depth and runs for each sample. Column 1 of the first UV is indexed.
// RUN: %{part} %t.8.dxil PSV0 words | FileCheck %s --check-prefix=STATE
// STATE: {{^}}34 101 0 0 0 0 ffffffff 0 3000203 1 0 0 0 7 0
// STATE-SAME: {{ }}3 0 1 2 10 1 0 420102 20603 4 2 620201 603 0 0 3440001 403
// STATE-SAME: {{ }}0 0 10410001 3 0 0 11010001 3 0 0 0 0 0 1 0 0 0 1 0 1{{$}}

module attributes {dxil.target = #dxil.target<ps_6_0, VALIDATOR>} {
  dxil.entry @main pixel {
    inputs = [
      #dxil.element<name = "UV", indices = [0, 1], type = float32, columns = 2, row = 1, column = 0, interpolation = sample>,
      #dxil.element<name = "UV", indices = [2], type = float32, columns = 2, row = 2, column = 2, interpolation = sample>,
      #dxil.element<name = "SV_Position", indices = [0], type = float32, columns = 4, row = 0, column = 0, system = position, interpolation = noperspective>],
    outputs = [
      #dxil.element<name = "SV_Target", indices = [0], type = float32, columns = 1, row = 0, column = 0, system = target>,
      #dxil.element<name = "SV_Depth", indices = [0], type = float32, columns = 1, system = depth>]}
  dxil.func @main() {
    %first = dxil.constant 0 : i32
    %none = dxil.undef : i32
    %choice = dxil.load_input %first, %none element(1) column(1) : f32
    %row = dxil.fptoui %choice : f32 to i32
    %v = dxil.load_input %row, %none element(0) column(1) : f32
    dxil.store_output %first, %v element(0) column(0) : f32
    dxil.store_output %first, %choice element(1) column(0) : f32
    dxil.return
  }
}
