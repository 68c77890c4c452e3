import type { Order } from '../../../engine/index.js';
import { Observable } from '../../data/observable.js';

/** The order under the pointer, or else the one that Enter would give. The map shows what it would do. */
export const pointedOrder = new Observable<Order | undefined>(undefined);
