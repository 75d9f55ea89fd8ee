export * from '../../puzzle/values.js';
