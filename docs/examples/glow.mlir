// A pixel shader: float main(float d : DISTANCE) : SV_Target { return saturate(sqrt(1 - d)) / d; }
#distance = #dxil.element<name = "DISTANCE", indices = [0], type = float32, columns = 1, row = 0, column = 0, interpolation = linear>
#target = #dxil.element<name = "SV_Target", indices = [0], type = float32, columns = 1, row = 0, column = 0, system = target>
module attributes {dxil.target = #dxil.target<ps_6_0, validator_1_8>} {
  dxil.entry @main pixel {inputs = [#distance], outputs = [#target]}
  dxil.func @main() {
    %row = dxil.constant 0 : i32
    %one = dxil.constant 1.0 : f32
    %no_vertex = dxil.undef : i32
    %d = dxil.load_input %row, %no_vertex element(0) column(0) : f32
    %rest = dxil.fsub fast %one, %d : f32
    %root = dxil.sqrt %rest : f32
    %clamped = dxil.saturate %root : f32
    %glow = dxil.fdiv fast %clamped, %d : f32
    dxil.store_output %row, %glow element(0) column(0) : f32
    dxil.return
  }
}
