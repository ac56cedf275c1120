//! The network in floating point, and gradient descent on it with Adam.

use tanchishe_arena::master::{FEATURES, HIDDEN, Network};
use tanchishe_engine::SplitMix64;

use crate::self_play::{Sample, sigmoid};

const INPUTS: usize = 2 * FEATURES;
const BATCH: usize = 256;
/// Adam's usual rates, at which it forgets the gradient and its square.
const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
const EPSILON: f32 = 1e-8;
/// Weights that the samples say nothing about fade toward zero.
const WEIGHT_DECAY: f32 = 0.002;

type Layer = [f32; HIDDEN];

// The parameters are rows of one number for each neuron. First comes a row for each input.
const BIASES: usize = INPUTS;
const OUTPUTS: usize = INPUTS + 1;
/// Only its first number is used.
const OUTPUT_BIAS: usize = INPUTS + 2;
type Parameters = [Layer; INPUTS + 3];
const ZEROS: Parameters = [[0.0; HIDDEN]; INPUTS + 3];

/// Inputs are brought to a mean of 0 and a spread of about 1.
#[derive(Clone, Copy)]
struct Scale {
    mean: f32,
    factor: f32,
}

pub struct Learner {
    parameters: Parameters,
    mean_gradients: Parameters,
    mean_squares: Parameters,
    scales: [Scale; INPUTS],
    random: SplitMix64,
    steps: i32,
}

impl Learner {
    /// Its outputs are all zero, so at first it thinks every position even.
    pub fn new() -> Self {
        let mut random = SplitMix64::new(0);
        let mut parameters = ZEROS;
        for weight in parameters[..INPUTS].as_flattened_mut() {
            *weight = (random.below(2_001) as f32 / 1_000.0 - 1.0) / (INPUTS as f32).sqrt();
        }
        Self {
            parameters,
            mean_gradients: ZEROS,
            mean_squares: ZEROS,
            scales: [Scale { mean: 0.0, factor: 0.0 }; INPUTS],
            random,
            steps: 0,
        }
    }

    fn inputs(&self, sample: &Sample) -> [f32; INPUTS] {
        let features = sample.features.as_flattened();
        std::array::from_fn(|input| {
            (f32::from(features[input]) - self.scales[input].mean) * self.scales[input].factor
        })
    }

    /// The neurons' values, and the chance of winning.
    fn forward(&self, inputs: &[f32; INPUTS]) -> (Layer, f32) {
        let mut sums = self.parameters[BIASES];
        for (&input, weights) in inputs.iter().zip(&self.parameters) {
            add_scaled(&mut sums, weights, input);
        }
        let neurons = sums.map(|sum| sum.max(0.0));
        let weighted =
            neurons.iter().zip(&self.parameters[OUTPUTS]).map(|(value, weight)| value * weight);
        (neurons, sigmoid(self.parameters[OUTPUT_BIAS][0] + weighted.sum::<f32>()))
    }

    /// The root of the mean square error, in chances of winning.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let square = |sample: &Sample| {
            f64::from(self.forward(&self.inputs(sample)).1 - sample.target).powi(2)
        };
        (samples.iter().map(square).sum::<f64>() / samples.len() as f64).sqrt()
    }

    /// One pass over the samples. The rate falls to nothing by the last batch, so that the network
    /// comes to rest.
    pub fn learn(&mut self, mut samples: Vec<&Sample>, rate: f32) {
        if self.steps == 0 {
            self.scales = std::array::from_fn(|input| scale_of(&samples, input));
        }
        for index in 1..samples.len() {
            samples.swap(index, self.random.below(index + 1));
        }
        let batches = samples.len().div_ceil(BATCH);
        for (done, batch) in samples.chunks(BATCH).enumerate() {
            let gradients = self.gradients(batch);
            self.descend(&gradients, rate * (1.0 - done as f32 / batches as f32));
        }
    }

    /// Of the cross-entropy, whose slope at the output is simply the error.
    fn gradients(&self, batch: &[&Sample]) -> Parameters {
        let mut gradients = ZEROS;
        let all_inputs: Vec<_> = batch.iter().map(|sample| self.inputs(sample)).collect();
        for (sample, inputs) in batch.iter().zip(&all_inputs) {
            let (neurons, chance) = self.forward(inputs);
            let error = (chance - sample.target) / batch.len() as f32;
            let outputs = &self.parameters[OUTPUTS];
            let slopes: Layer =
                std::array::from_fn(|at| if neurons[at] > 0.0 { error * outputs[at] } else { 0.0 });
            for (row, &input) in gradients.iter_mut().zip(inputs) {
                add_scaled(row, &slopes, input);
            }
            add_scaled(&mut gradients[BIASES], &slopes, 1.0);
            add_scaled(&mut gradients[OUTPUTS], &neurons, error);
            gradients[OUTPUT_BIAS][0] += error;
        }
        gradients
    }

    fn descend(&mut self, gradients: &Parameters, rate: f32) {
        self.steps += 1;
        let correction =
            (1.0 - SQUARE_DECAY.powi(self.steps)).sqrt() / (1.0 - MEAN_DECAY.powi(self.steps));
        let means = self.mean_gradients.as_flattened_mut();
        let squares = self.mean_squares.as_flattened_mut();
        let parameters = self.parameters.as_flattened_mut();
        for (at, &gradient) in gradients.as_flattened().iter().enumerate() {
            // Without `EPSILON`, idle numbers would fade into subnormals, which are very slow.
            let gradient = gradient + EPSILON * EPSILON;
            means[at] += (1.0 - MEAN_DECAY) * (gradient - means[at]);
            squares[at] += (1.0 - SQUARE_DECAY) * (gradient * gradient - squares[at]);
            let step = correction * means[at] / (squares[at].sqrt() + EPSILON);
            parameters[at] -= rate * (step + WEIGHT_DECAY * parameters[at]);
        }
    }

    /// The same network in integers, with the inputs' scales folded into its weights.
    pub fn network(&self) -> Network {
        let stored = |number: f32, one: i32| (number * one as f32).round() as i32;
        let mut network = Network {
            biases: self.parameters[BIASES].map(|bias| stored(bias, Network::HIDDEN_ONE)),
            outputs: self.parameters[OUTPUTS].map(|weight| stored(weight, Network::OUTPUT_ONE)),
            output_bias: stored(self.parameters[OUTPUT_BIAS][0], Network::OUTPUT_BIAS_ONE),
            ..Network::default()
        };
        for (input, (weights, scale)) in self.parameters.iter().zip(self.scales).enumerate() {
            for (neuron, weight) in weights.iter().enumerate() {
                let weight = stored(weight * scale.factor, Network::HIDDEN_ONE);
                let weight = weight.clamp(i16::MIN.into(), i16::MAX.into());
                network.weights[input / 2][neuron][input % 2] = weight as i16;
                network.biases[neuron] -= stored(scale.mean, weight);
            }
        }
        network
    }
}

fn add_scaled(sums: &mut Layer, numbers: &Layer, factor: f32) {
    for (sum, number) in sums.iter_mut().zip(numbers) {
        *sum += factor * number;
    }
}

fn scale_of(samples: &[&Sample], input: usize) -> Scale {
    let values = || samples.iter().map(|sample| f64::from(sample.features.as_flattened()[input]));
    let count = samples.len() as f64;
    let mean = values().sum::<f64>() / count;
    let variance = values().map(|value| (value - mean).powi(2)).sum::<f64>() / count;
    // The first games are short and dull, so a spread below 1 is not believed.
    Scale { mean: mean as f32, factor: 1.0 / variance.sqrt().max(1.0) as f32 }
}
