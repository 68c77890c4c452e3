import { refuse } from '../../schema/problem.js';
import type { FightNews, Followed, Following } from '../client.js';
import type { CampaignCommand } from '../seat-campaign/types.js';
import type { Dialer } from './channels/channel.js';
import { Device } from './device.js';

/** A page's devices, one for each fight or seat that it follows. */
export class Devices {
  private readonly all = new Map<Device, Followed>();

  constructor(private readonly dialerFor: (followed: Followed) => Dialer) {}

  readonly follow = (followed: Followed, listener: (news: FightNews) => void): Following => {
    const device = new Device(this.dialerFor(followed), listener, 'seatToken' in followed);
    this.all.set(device, followed);
    return {
      send: (command) => device.send(command),
      stop: () => {
        this.all.delete(device);
        device.stop();
      },
    };
  };

  readonly tellCampaign = async (seatToken: string, command: CampaignCommand) =>
    this.ofSeat(seatToken).tellCampaign(command);

  readonly readStory = async (seatToken: string, fight: string) => this.ofSeat(seatToken).readStory(fight);

  ofSeat(token: string): Device {
    for (const [device, followed] of this.all)
      if ('seatToken' in followed && followed.seatToken === token) return device;
    return refuse('server-unreachable');
  }

  reconnect(): void {
    for (const device of this.all.keys()) device.reconnect();
  }
}
